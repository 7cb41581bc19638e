# Model-written and model-labelled. ../README.md gives the format.
abroad-comercio-triangular-es:
  - ["Los barcos llevaban armas y telas de Europa a África.", "Los barcos no llevaban armas ni telas de Europa a África.", "Los barcos llevaban armas y telas de África a Europa."]
  - ["A los esclavos los llebaban de Africa a America.", "A los esclavos nunca los llebaban de Africa a America.", "A los esclavos los llebaban de America a Africa."]
  - ["América le mandaba azúcar y tabaco a Europa.", "América no le mandaba azúcar ni tabaco a Europa.", "Europa le mandaba azúcar y tabaco a América."]
abroad-flujo-circular-es:
  - ["Las familias trabajan para las empresas cobrando un sueldo.", "Las familias trabajan para las empresas sin cobrar un sueldo.", "Las empresas trabajan para las familias cobrando un sueldo."]
  - ["Las empresas venden bienes y servicios a las familias, que pagan por ellos.", "Las empresas no venden bienes ni servicios a las familias, que pagan por ellos.", "Las familias venden bienes y servicios a las empresas, que pagan por ellos."]
  - ["El Estado cobra impuestos a todos y a cambio da servicios y ayudas.", "El Estado no cobra impuestos a todos ni a cambio da servicios y ayudas.", "La empresa cobra impuestos a todos y a cambio da servicios y ayudas."]
abroad-alto-horno-es:
  - ["coque + oxígeno da monóxido de carbono", "coque + oxígeno no da monóxido de carbono", "caliza + oxígeno da monóxido de carbono"]
  - ["El monóxido de carbono le quita el oxígeno al óxido de hierro, dejando hierro.", "El monóxido de carbono jamás le quita el oxígeno al óxido de hierro, dejando hierro.", "El óxido de hierro le quita el oxígeno al monóxido de carbono, dejando hierro."]
  - ["La caliza convierte las impurezas en escoria que flota.", "La caliza no logra convertir las impurezas en escoria que flota.", "La caliza convierte el hierro en escoria que flota."]
abroad-regulacion-calcio-es:
  - ["Si falta calcio, la parathormona lo saca del hueso a la sangre.", "Si falta calcio, la parathormona no lo saca del hueso a la sangre.", "Si falta calcio, la calcitonina lo saca del hueso a la sangre."]
  - ["Cuando sube el calcio, la calcitonina lo pasa de la sangre al hueso.", "Cuando sube el calcio, la calcitonina deja de pasarlo de la sangre al hueso.", "Cuando sube el calcio, la calcitonina lo pasa del hueso a la sangre."]
  - ["Sin calcitriol el intestino absorbe menos calcio.", "Con calcitriol el intestino absorbe menos calcio.", "El calcitriol hace que el intestino absorba menos calcio."]
abroad-miopia-hipermetropia-es:
  - ["El ojo miope es muy largo y enfoca delante de la retina.", "El ojo miope no es muy largo ni enfoca delante de la retina.", "El ojo hipermétrope es muy largo y enfoca delante de la retina."]
  - ["En la hipermetropía la imagen se forma detrás de la retina, por el ojo corto.", "En la hipermetropía la imagen nunca se forma detrás de la retina, por el ojo corto.", "En la hipermetropía la imagen se forma delante de la retina, por el ojo corto."]
  - ["Los miopes necesitan lentes divergentes y los hipermétropes convergentes.", "Los miopes no necesitan lentes divergentes ni los hipermétropes convergentes.", "Los miopes necesitan lentes convergentes y los hipermétropes divergentes."]
abroad-moncoes-pt:
  - ["No verão a terra esquenta mais que o mar, criando baixa pressão.", "No verão a terra não esquenta mais que o mar, criando baixa pressão.", "No verão o mar esquenta mais que a terra, criando baixa pressão."]
  - ["No verão, ventos úmidos sopram do oceano para o continente trazendo chuva.", "No verão, ventos úmidos nunca sopram do oceano para o continente trazendo chuva.", "No inverno, ventos úmidos sopram do oceano para o continente trazendo chuva."]
  - ["No inverno o vento vai da terra pro mar e não traz chuva.", "No inverno o vento vai da terra pro mar e traz chuva.", "No inverno o vento vai do mar pra terra e traz chuva."]
abroad-ciclo-malaria-pt:
  - ["O mosquito injeta na pessoa esporozoítos que vão para o fígado.", "O mosquito não injeta na pessoa esporozoítos que vão para o fígado.", "A pessoa injeta no mosquito esporozoítos que vão para o fígado."]
  - ["Os merozoitos saem do figado e invadem as emacias.", "Os merozoitos saem do figado sem invadir as emacias.", "Os merozoitos saem das emacias e invadem o figado."]
  - ["Ao picar de novo, o mosquito suga gametócitos do sangue do doente.", "Ao picar de novo, o mosquito jamais suga gametócitos do sangue do doente.", "Ao picar de novo, o mosquito suga esporozoítos do sangue do doente."]
abroad-tratado-methuen-pt:
  - ["Portugal não barrava mais os tecidos de lã ingleses.", "Portugal barrava mais os tecidos de lã ingleses.", "Portugal passou a barrar os tecidos de lã ingleses."]
  - ["A Inglaterra reduziu as tarifas sobre os vinhos de Portugal.", "A Inglaterra nunca reduziu as tarifas sobre os vinhos de Portugal.", "Portugal reduziu as tarifas sobre os vinhos da Inglaterra."]
  - ["Portugal pagava o déficit à Inglaterra com o ouro do Brasil.", "Portugal não pagava o déficit à Inglaterra com o ouro do Brasil.", "A Inglaterra pagava o déficit a Portugal com o ouro do Brasil."]
abroad-torre-petroleo-pt:
  - ["O forno transforma o petróleo em vapor, que sobe e esfria.", "O forno não transforma o petróleo em vapor, que sobe e esfria.", "O forno transforma o petróleo em vapor, que desce e esquenta."]
  - ["gasolina = leve, ferve fácil, sai no topo", "gasolina = leve, não ferve fácil, não sai no topo", "asfalto = leve, ferve fácil, sai no topo"]
  - ["As partes pesadas não fervem fácil e saem lá embaixo.", "As partes pesadas fervem fácil e não saem lá embaixo.", "As partes pesadas fervem fácil e saem lá em cima."]
abroad-audicao-pt:
  - ["O tímpano transforma as ondas sonoras em vibrações.", "O tímpano é incapaz de transformar as ondas sonoras em vibrações.", "O tímpano transforma as ondas sonoras em impulsos nervosos."]
  - ["Os ossinhos reforçam a vibração e levam-na do tímpano à cóclea.", "Os ossinhos nem reforçam a vibração nem a levam do tímpano à cóclea.", "Os ossinhos reforçam a vibração e levam-na da cóclea ao tímpano."]
  - ["A coclea faz das vibrasões sinais nervosos para o cerebro.", "A coclea não faz das vibrasões sinais nervosos para o cerebro.", "O timpano faz das vibrasões sinais nervosos para o cerebro."]
abroad-tarifa-importacao-pt:
  - ["O aço fica mais caro no país do que lá fora.", "O aço não fica mais caro no país do que lá fora.", "O aço fica mais barato no país do que lá fora."]
  - ["A produção nacional aumenta e a importação diminui.", "A produção nacional não aumenta nem a importação diminui.", "A importação aumenta e a produção nacional diminui."]
  - ["Os consumidores perdem dinheiro para os produtores e o governo.", "Os consumidores nunca perdem dinheiro para os produtores e o governo.", "Os produtores perdem dinheiro para os consumidores e o governo."]
abroad-fibra-optica-pt:
  - ["O laser do emissor converte o sinal elétrico em luz.", "O laser do emissor não converte o sinal elétrico em luz.", "O laser do emissor converte a luz em sinal elétrico."]
  - ["A luz não escapa do núcleo, que tem índice maior que a casca.", "A luz escapa do núcleo, que tem índice maior que a casca.", "A luz fica dentro do núcleo, que tem índice menor que a casca."]
  - ["Na chegada, o fotodiodo faz a luz virar eletricidade.", "Na chegada, o fotodiodo não consegue fazer a luz virar eletricidade.", "Na chegada, o laser faz a luz virar eletricidade."]
abroad-kalkkreislauf-de:
  - ["Beim Brennen zerfällt Kalkstein in Branntkalk und CO2.", "Beim Brennen zerfällt Kalkstein nicht in Branntkalk und CO2.", "Beim Brennen zerfällt Branntkalk in Kalkstein und CO2."]
  - ["Branntkalk + Wasser ergibt Löschkalk + Wärme", "Branntkalk + Wasser ergibt weder Löschkalk noch Wärme", "Löschkalk + Wasser ergibt Branntkalk + Wärme"]
  - ["Löschkalk wird mit CO2 aus der Luft wieder zu Kalkstein.", "Löschkalk wird ohne CO2 aus der Luft wieder zu Kalkstein.", "Löschkalk wird mit CO2 aus der Luft wieder zu Branntkalk."]
abroad-lehnswesen-de:
  - ["Der König gab seinen Vasallen Land und Ämter.", "Der König gab seinen Vasallen nie Land und Ämter.", "Die Vasallen gaben ihrem König Land und Ämter."]
  - ["Die Vasallen durften dem König Treue und Kriegsdienst nicht verweigern.", "Die Vasallen durften dem König Treue und Kriegsdienst verweigern.", "Der König musste den Vasallen Treue und Kriegsdienst leisten."]
  - ["Die Bauern bekamen für Abgaben und Arbeit Schutz vom Grundherrn.", "Die Bauern bekamen für Abgaben und Arbeit keinen Schutz vom Grundherrn.", "Der Grundherr bekam für Abgaben und Arbeit Schutz von den Bauern."]
abroad-rentenverfahren-de:
  - ["Bei der Umlage zahlen die heutigen Arbeitnehmer für die heutigen Rentner.", "Bei der Umlage zahlen die heutigen Arbeitnehmer nichts für die heutigen Rentner.", "Bei der Umlage zahlen die heutigen Rentner für die heutigen Arbeitnehmer."]
  - ["Bei der Kapitaldeckung werden eigene Beiträge angelegt und später verzinst ausgezahlt.", "Bei der Kapitaldeckung werden eigene Beiträge nicht angelegt und später verzinst ausgezahlt.", "Bei der Umlage werden eigene Beiträge angelegt und später verzinst ausgezahlt."]
  - ["Alterung: weniger Zahler pro Rentner, Beitrag steigt", "Alterung: nicht weniger Zahler pro Rentner, Beitrag steigt nicht", "Alterung: weniger Rentner pro Zahler, Beitrag steigt"]
abroad-laserdrucker-de:
  - ["Der Laser entlädt die Trommel dort, wo Toner haften soll.", "Der Laser entlädt die Trommel dort, wo kein Toner haften soll.", "Die Fixiereinheit entlädt die Trommel dort, wo Toner haften soll."]
  - ["Die geladene Transferwalze ziht den Toner von der Tromel aufs Papier.", "Die geladene Transferwalze ziht den Toner niemals von der Tromel aufs Papier.", "Die geladene Transferwalze ziht den Toner vom Papier auf die Tromel."]
  - ["Die Fixiereinheit schmilzt den Toner, damit er nicht vom Blatt abgeht.", "Die Fixiereinheit schmilzt den Toner, damit er vom Blatt abgeht.", "Die Fixiereinheit kühlt den Toner, damit er vom Blatt abgeht."]
abroad-zyklushormone-de:
  - ["FSH aus der Hypophyse lässt im Eierstock einen Follikel reifen.", "FSH aus der Hypophyse lässt im Eierstock keinen Follikel reifen.", "FSH aus dem Eierstock lässt in der Hypophyse einen Follikel reifen."]
  - ["Viel LH sorgt dafür, dass das Ei in den Eileiter springt.", "Viel LH sorgt dafür, dass das Ei nicht in den Eileiter springt.", "Viel Progesteron sorgt dafür, dass das Ei in den Eileiter springt."]
  - ["Durch Progesteron vom Gelbkörper wird die Gebärmutterschleimhaut nicht abgebaut.", "Durch Progesteron vom Gelbkörper wird die Gebärmutterschleimhaut abgebaut.", "Durch Progesteron vom Gelbkörper wird die Gebärmutterschleimhaut schnell abgestoßen."]
abroad-druckwasserreaktor-de:
  - ["Der Moderator bremst die Neutronen, damit sie Uran spalten können.", "Der Moderator bremst die Neutronen, damit sie kein Uran spalten können.", "Der Moderator beschleunigt die Neutronen, damit sie Uran spalten können."]
  - ["Eingefahrene Steuerstäbe schlucken Neutronen und senken die Leistung.", "Eingefahrene Steuerstäbe schlucken keine Neutronen und senken die Leistung nicht.", "Eingefahrene Steuerstäbe liefern Neutronen und steigern die Leistung."]
  - ["Der Dampferzeuger überträgt Wärme vom Primärkreislauf auf den Sekundärkreislauf.", "Der Dampferzeuger überträgt kaum Wärme vom Primärkreislauf auf den Sekundärkreislauf.", "Der Dampferzeuger überträgt Wärme vom Sekundärkreislauf auf den Primärkreislauf."]
abroad-hansehandel-de:
  - ["Pelze und Wachs kamen aus Nowgorod in den Westen.", "Pelze und Wachs kamen nie aus Nowgorod in den Westen.", "Pelze und Wachs kamen aus dem Westen nach Nowgorod."]
  - ["Flandern verkaufte fertige Stofe in den Osten.", "Flandern verkaufte keine fertigen Stofe in den Osten.", "Nowgorod verkaufte fertige Stofe in den Osten."]
  - ["Lüneburg lieferte Salz nach Schonen, damit der Hering nicht verdarb.", "Lüneburg lieferte kein Salz nach Schonen, damit der Hering nicht verdarb.", "Schonen lieferte Salz nach Lüneburg, damit der Hering haltbar blieb."]
reasons-black-death-wages:
  - ["So many died that lords did not have enough workers.", "So many died that lords did have enough workers.", "So many died that lords had too many workers."]
  - ["The peasants who survived could demand higher wages.", "The peasants who survived couldn't demand higher wages.", "The landowners who survived could demand higher wages."]
  - ["Parliament made a law to keep pay at the old level.", "Parliament never made a law to keep pay at the old level.", "Parliament made a law to raise pay above the old level."]
reasons-patent-copyright:
  - ["A patent protects a new invention.", "A patent cannot protect a new invention.", "A copyright protects a new invention."]
  - ["Copyright covers things like songs, novels and movies.", "Copyright no longer covers things like songs, novels and movies.", "A patent covers things like songs, novels and movies."]
  - ["You only get a patent by applying to an official office.", "You get a patent without applying to an official office.", "You only get copyright by applying to an official office."]
  - ["You get copyright straight away without registering your work.", "You don't get copyright straight away without registering your work.", "You get copyright only after registering your work."]
reasons-bank-run:
  - ["Banks fund long-term loans with deposits that can be withdrawn any time.", "Banks fund long-term loans with deposits that cannot be withdrawn any time.", "Banks fund long-term deposits with loans that can be withdrawn any time."]
  - ["If you think others will withdraw, it pays to get your cash out first.", "If you think others will withdraw, it never pays to get your cash out first.", "If you think others will withdraw, it pays to get your cash out last."]
  - ["With their savings insured, people have no reason to rush to the bank.", "With their savings insured, people have reason to rush to the bank.", "With their savings insured, people have more reason to rush to the bank."]
reasons-rain-shadow:
  - ["Damp air gets colder as it is pushed up the mountain.", "Damp air gets no colder as it is pushed up the mountain.", "Damp air gets warmer as it is pushed up the mountain."]
  - ["The vapor condences and falls as rain on the windward side.", "The vapor fails to condence and fall as rain on the windward side.", "The vapor condences and falls as rain on the leeward side."]
  - ["leeward side = air sinks and warms, little rain", "leeward side = air doesn't sink and warm, little rain", "windward side = air sinks and warms, little rain"]
reasons-classical-operant:
  - ["In classical conditioning a neutral stimulus triggers a reflex after pairing with another.", "In classical conditioning a neutral stimulus triggers a reflex without pairing with another.", "In operant conditioning a neutral stimulus triggers a reflex after pairing with another."]
  - ["In operant conditioning, rewards and punishments change how often you do something.", "In operant conditioning, rewards and punishments don't change how often you do something.", "In classical conditioning, rewards and punishments change how often you do something."]
reasons-loanwords-norman:
  - ["After 1066 the people in charge of England spoke French.", "After 1066 the people in charge of England hardly spoke French.", "After 1066 the people in charge of England spoke Old English."]
  - ["Animal words like cow and sheep come from Old English.", "Animal words like cow and sheep do not come from Old English.", "Animal words like cow and sheep come from Old French."]
  - ["English borowed its meat words from French.", "English borowed none of its meat words from French.", "French borowed its meat words from English."]
reasons-etching-woodcut:
  - ["In a woodcut you cut away the bits that shouldn't print.", "In a woodcut you cut away the bits that should print.", "In a woodcut you cut away the bits that print black."]
  - ["A woodcut prints from the ink on its raised parts.", "A woodcut never prints from the ink on its raised parts.", "An etching prints from the ink on its raised parts."]
  - ["For an etching, acid eats the lines into the metal.", "For an etching, no acid eats the lines into the metal.", "For a woodcut, acid eats the lines into the metal."]
  - ["An etching prints from ink sitting down in the grooves.", "An etching doesn't print from ink sitting down in the grooves.", "An etching prints from ink sitting up on the ridges."]
reasons-slipstream-cycling:
  - ["Riders behind don't get as much drag as the front rider.", "Riders behind do get as much drag as the front rider.", "Riders behind get twice as much drag as the front rider."]
  - ["Teammates take turns at the front to share the work.", "Teammates never take turns at the front to share the work.", "Teammates take turns at the front to give one rider all the work."]
  - ["The leader keeps his legs fresh for the finish.", "The leader fails to keep his legs fresh for the finish.", "The leader wears his legs out before the finish."]
reasons-induction-proof:
  - ["You start by showing it is true for n = 1.", "You start without showing it is true for n = 1.", "You start by showing it is false for n = 1."]
  - ["assume true for k, show true for k + 1", "assume true for k, show not true for k + 1", "assume true for k + 1, show true for k"]
  - ["So it holds for all natural numbers from the base onward.", "So it holds for no natural numbers from the base onward.", "So it holds for just two natural numbers from the base onward."]
reasons-marshall-plan:
  - ["America gave Western Europe money to rebuild.", "America gave Western Europe no money to rebuild.", "Western Europe gave America money to rebuild."]
  - ["It aimed to weaken comunism by cutting poverty.", "It never aimed to weaken comunism by cutting poverty.", "It aimed to strengthen comunism by cutting poverty."]
  - ["Stalin wouldn't let Eastern Europe take the money.", "Stalin would let Eastern Europe take the money.", "Stalin made Eastern Europe take the money."]
reasons-bonds-shares:
  - ["A bondholder lends to the company and gets fixed interest.", "A bondholder lends to the company and gets no fixed interest.", "The company lends to a bondholder and gets fixed interest."]
  - ["Shareholders own a bit of the firm and their dividends aren't fixed.", "Shareholders own a bit of the firm and their dividends are fixed.", "Bondholders own a bit of the firm and their dividends are variable."]
  - ["If the firm goes bust, bondholders get paid before shareholders.", "If the firm goes bust, bondholders never get paid before shareholders.", "If the firm goes bust, shareholders get paid before bondholders."]
reasons-just-in-time:
  - ["Parts don't turn up until the factory needs them.", "Parts don't turn up when the factory needs them.", "Parts turn up months before the factory needs them."]
  - ["less stock = lower storage costs", "less stock = no lower storage costs", "less stock = higher storage costs"]
  - ["A late delivery from a supplier can halt production.", "A late delivery from a supplier cannot halt production.", "A late delivery from a supplier can speed up production."]
reasons-adversarial-inquisitorial:
  - ["In adversarial trials the two sides bring the evidence and the judge referees.", "In adversarial trials the two sides bring no evidence and the judge doesn't referee.", "In adversarial trials the judge brings the evidence and the two sides referee."]
  - ["In inquisitorial procedure the judge leads the investigation and questions witnesses.", "In inquisitorial procedure the judge neither leads the investigation nor questions witnesses.", "In adversarial procedure the judge leads the investigation and questions witnesses."]
  - ["Common-law countries usually go adversarial, and civil-law ones inquisitorial.", "Common-law countries hardly ever go adversarial, or civil-law ones inquisitorial.", "Civil-law countries usually go adversarial, and common-law ones inquisitorial."]
reasons-urban-heat-island:
  - ["Concrete soaks up heat by day and lets it out at night.", "Concrete soaks up heat by day and never lets it out at night.", "Concrete soaks up heat at night and lets it out by day."]
  - ["Cities don't have many plants to cool them by evaporation.", "Cities do have many plants to cool them by evaporation.", "Cities have more plants to cool them by evaporation."]
  - ["Cars and air conditoners give off waist heat into the streets.", "Cars and air conditoners give off no waist heat into the streets.", "Cars and air conditoners take in waist heat from the streets."]
reasons-cognitive-dissonance:
  - ["The $1 group said they liked the task more than the $20 group.", "The $1 group said they didn't like the task more than the $20 group.", "The $20 group said they liked the task more than the $1 group."]
  - ["The $1 group changed their attitude to ease the discomfort of lying.", "The $1 group never changed their attitude to ease the discomfort of lying.", "The $20 group changed their attitude to ease the discomfort of lying."]
  - ["Getting $20 was a good enough excuse for lying.", "Getting $20 wasn't a good enough excuse for lying.", "Getting $1 was a good enough excuse for lying."]
reasons-prescriptive-descriptive:
  - ["Prescriptive grammar gives rules for how you should talk.", "Prescriptive grammar gives no rules for how you should talk.", "Descriptive grammar gives rules for how you should talk."]
  - ["Descriptive grammar records how people really speak and doesn't judge it.", "Descriptive grammar records how people really speak and does judge it.", "Descriptive grammar dictates how people should speak and judges it."]
reasons-fosbury-flop:
  - ["The jumper goes over backwards and head first.", "The jumper doesn't go over backwards and head first.", "The jumper goes over forwards and feet first."]
  - ["Arching lets the centre of mass pass under the bar.", "Arching never lets the centre of mass pass under the bar.", "Arching lets the centre of mass pass high above the bar."]
  - ["Foam mats replaced sand, so landing on your back was no longer dangerous.", "Foam mats replaced sand, so landing on your back was dangerous.", "Sand replaced foam mats, so landing on your back was safe."]
reasons-lossy-lossless:
  - ["Lossy throws away some data that you can't get back.", "Lossy throws away some data that you can get back.", "Lossless throws away some data that is gone for good."]
  - ["Lossless compression lets the original file be restored exactly.", "Lossless compression doesn't let the original file be restored exactly.", "Lossy compression lets the original file be restored exactly."]
  - ["lossy files = usually smaller than lossless", "lossy files = usually no smaller than lossless", "lossless files = usually smaller than lossy"]
reasons-enclosure:
  - ["Shared fields and commons were turned into private farms.", "Shared fields and commons were never turned into private farms.", "Private farms were turned into shared fields and commons."]
  - ["Owners tried new farming ideas and grew more food.", "Owners tried new farming ideas and failed to grow more food.", "Owners tried new farming ideas and grew less food."]
  - ["Poor villagers could no longer graze their animals on the common.", "Poor villagers could still graze their animals on the common.", "Poor villagers could now freely graze their animals on the common."]
reasons-murder-manslaughter:
  - ["For murder you must mean to kill or badly hurt someone.", "For murder you needn't mean to kill or badly hurt someone.", "For involuntary manslaughter you must mean to kill or badly hurt someone."]
  - ["Involuntary manslaughter is unlawful killing without intent to kill or seriously harm.", "Involuntary manslaughter is unlawful killing with intent to kill or seriously harm.", "Involuntary manslaughter is unlawful killing that is intended to kill or seriously harm."]
  - ["A life sentance is compulsary for murder but optional for manslaughter.", "A life sentance is not compulsary for murder nor optional for manslaughter.", "A life sentance is compulsary for manslaughter but optional for murder."]
reasons-comparative-advantage:
  - ["Each country should make the good with the lower opportunity cost.", "Neither country should make the good with the lower opportunity cost.", "Each country should make the good with the higher opportunity cost."]
  - ["When they specialise, more gets made in total.", "When they specialise, no more gets made in total.", "When they specialise, less gets made in total."]
  - ["Both countries can consume more with trade than on their own.", "Neither country can consume more with trade than on its own.", "Both countries can consume more on their own than with trade."]
reasons-franchise:
  - ["The franchisee gets to use a name people already know.", "The franchisee never gets to use a name people already know.", "The franchisee gets to use a name that is brand new to people."]
  - ["The franchisor receives fees and royalties from the franchisee.", "The franchisor receives no fees or royalties from the franchisee.", "The franchisee receives fees and royalties from the franchisor."]
  - ["The franchisee can't run the shop however they like.", "The franchisee can run the shop however they like.", "The franchisee is free to run the shop however they like."]
reasons-site-situation:
  - ["Site means the actual ground a town is built on.", "Site doesn't mean the actual ground a town is built on.", "Situation means the actual ground a town is built on."]
  - ["situation = where a town is compared to other places", "situation = not where a town is compared to other places", "site = where a town is compared to other places"]
reasons-bystander-effect:
  - ["You are less likely to help when more people are watching.", "You are no less likely to help when more people are watching.", "You are less likely to help when fewer people are watching."]
  - ["Responsibility is shared out, so each person doesn't feel as responsible.", "Responsibility is shared out, so each person does feel as responsible.", "Responsibility is shared out, so each person feels more responsible."]
  - ["When others look calm, people assume it isn't an emergency.", "When others look calm, people assume it is an emergency.", "When others look calm, people assume it is a serious emergency."]
reasons-great-vowel-shift:
  - ["The printing press froze the old spellings in place.", "The printing press never froze the old spellings in place.", "The printing press swept the old spellings away."]
  - ["The Great Vowel Shift changed how long vowels were pronounsed.", "The Great Vowel Shift didnt change how long vowels were pronounsed.", "The Great Vowel Shift changed how consonants were pronounsed."]
  - ["Consonants like the k in knight are written but no longer said.", "Consonants like the k in knight are said but no longer written.", "Consonants like the k in knight are written and still said."]
reasons-shakespeare-petrarch-sonnet:
  - ["Both kinds of sonnet have fourteen lines.", "Neither kind of sonnet has fourteen lines.", "Both kinds of sonnet have sixteen lines."]
  - ["Petrarch's sonnet splits into eight lines and then six.", "Petrarch's sonnet never splits into eight lines and then six.", "Petrarch's sonnet splits into six lines and then eight."]
  - ["Shakespearean = three quatrains + a couplet", "Shakespearean = three quatrains, no couplet", "Petrarchan = three quatrains + a couplet"]
reasons-mean-median-skew:
  - ["The boss's huge pay drags the mean up.", "The boss's huge pay hardly drags the mean up.", "The boss's huge pay drags the median up."]
  - ["The median is the middle salary when they are put in order.", "The median is not the middle salary when they are put in order.", "The mean is the middle salary when they are put in order."]
  - ["The median shows a normal worker's pay better than the mean.", "The median shows a normal worker's pay no better than the mean.", "The mean shows a normal worker's pay better than the median."]
verano-hemisferio-norte-es:
  - ["El eje de la Tierra está inclinado.", "El eje de la Tierra no está inclinado.", "El eje de la Tierra está derecho."]
  - ["En julio el sol pega más directo que en enero.", "En julio el sol nunca pega más directo que en enero.", "En enero el sol pega más directo que en julio."]
  - ["En berano los dias tienen mas horas de luz.", "En berano los dias no tienen mas horas de luz.", "En berano los dias tienen menos horas de luz."]
velocidad-autobus-es:
  - ["Dos horas y media son 2,5 h.", "Dos horas y media no son 2,5 h.", "Dos horas y media son 2,3 h."]
  - ["Hay que dividir los kilómetros entre las horas.", "Nunca hay que dividir los kilómetros entre las horas.", "Hay que dividir las horas entre los kilómetros."]
  - ["La velocidad media es de 72 km/h.", "La velocidad media no es de 72 km/h.", "La velocidad media es de 78 km/h."]
causas-revolucion-francesa-es:
  - ["El rey no podía pagar sus enormes deudas.", "El rey podía pagar sus enormes deudas.", "El rey había saldado sus enormes deudas."]
  - ["Las malas cosechas encarecieron el pan.", "Las malas cosechas apenas encarecieron el pan.", "Las malas cosechas abarataron el pan."]
  - ["Los nobles y el clero no pagaban impuestos.", "Los nobles y el clero pagaban impuestos.", "Los campesinos y los burgueses se libraban de los impuestos."]
  - ["Las ideas de los ilustrados animaron a la gente a rebelarse.", "Las ideas de los ilustrados jamás animaron a la gente a rebelarse.", "Las ideas de los absolutistas animaron a la gente a rebelarse."]
  - ["Los burgueses no tenían poder en el gobierno.", "Los burgueses tenían poder en el gobierno.", "Los burgueses tenían todo el poder en el gobierno."]
refran-camaron-es:
  - ["Si te despistas, pierdes las oportunidades.", "Si te despistas, no pierdes las oportunidades.", "Si te espabilas, pierdes las oportunidades."]
  - []
ulceras-presion-es:
  - ["Con la presión continua no llega bien la sangre al tejido.", "Con la presión continua llega bien la sangre al tejido.", "Con la presión continua llega mejor la sangre al tejido."]
  - ["Hay que cambiarlo de postura cada dos horas.", "No hay que cambiarlo de postura cada dos horas.", "Hay que cambiarlo de postura cada dos días."]
  - ["La piel debe mantenerse limpia y seca.", "La piel nunca debe mantenerse limpia y seca.", "La piel debe mantenerse sucia y húmeda."]
sequia-precio-aceite-es:
  - ["La oferta se desplaza a la izquierda.", "La oferta no se desplaza a la izquierda.", "La demanda se desplaza a la izquierda."]
  - ["El aceite se pone más caro.", "El aceite tampoco se pone más caro.", "El aceite se pone más barato."]
  - ["sequía = baja la cantidad comprada y vendida", "sequía = no baja la cantidad comprada y vendida", "sequía = sube la cantidad comprada y vendida"]
ram-y-disco-es:
  - ["La RAM no conserva los datos al apagar.", "La RAM conserva los datos al apagar.", "El disco pierde los datos al apagar."]
  - ["El disco sigue guardando los archivos con el equipo apagado.", "El disco deja de guardar los archivos con el equipo apagado.", "La RAM sigue guardando los archivos con el equipo apagado."]
  - ["La RAM ba mas rapido que el disco.", "La RAM nunca ba mas rapido que el disco.", "El disco ba mas rapido que la RAM."]
lectura-hucha-es:
  - ["Nuria le compró una cometa a Leo.", "Nuria no le compró una cometa a Leo.", "Leo le compró una cometa a Nuria."]
  - ["Ella quería que su hermano no estuviera triste.", "Ella quería que su hermano estuviera triste.", "Ella quería que su hermano siguiera triste."]
liebres-blancas-es:
  - ["Al principio ya había liebres de distintos colores por mutaciones al azar.", "Al principio no había liebres de distintos colores por mutaciones al azar.", "Al principio ya había liebres de distintos colores por voluntad propia."]
  - ["Las liebres blancas sobreviven más que las oscuras.", "Las liebres blancas no logran sobrevivir más que las oscuras.", "Las liebres oscuras sobreviven más que las blancas."]
  - ["Las crías heredan el color de sus padres.", "Las crías nunca heredan el color de sus padres.", "Los padres heredan el color de sus crías."]
calculo-goteo-es:
  - ["El ritmo es de 150 ml/h.", "El ritmo no es de 150 ml/h.", "El ritmo es de 50 ml/h."]
  - ["Tienen que caer 50 gotas cada minuto.", "No tienen que caer 50 gotas cada minuto.", "Tienen que caer 150 gotas cada minuto."]
machado-caminante-es:
  - ["El camino representa la vida de una persona.", "El camino no representa la vida de una persona.", "El camino representa la muerte de una persona."]
  - ["Nuestro futuro no está escrito de antemano.", "Nuestro futuro está escrito de antemano.", "Nuestro futuro ya viene escrito de antemano."]
  - ["Cada uno construye su vida con lo que decide y hace.", "Nadie construye su vida con lo que decide y hace.", "El destino construye tu vida con lo que él decide y hace."]
senales-phishing-es:
  - ["El correo viene de una dirección que no es la del banco.", "El correo viene de una dirección que es la del banco.", "El correo viene de una dirección que es la oficial del banco."]
  - ["El mensaje falso te mete prisa con amenazas.", "El mensaje falso nunca te mete prisa con amenazas.", "El mensaje auténtico te mete prisa con amenazas."]
  - ["Es sospechoso que te pida la contraseña.", "No es sospechoso que te pida la contraseña.", "Es normal que te pida la contraseña."]
  - ["El correo esta escrito con faltas de ortografia.", "El correo esta escrito sin faltas de ortografia.", "El correo esta escrito con perfecta ortografia."]
elasticidad-tabaco-es:
  - ["La elasticidad sale −0,4 en este caso.", "La elasticidad no sale −0,4 en este caso.", "La elasticidad sale −2,5 en este caso."]
  - ["La demanda de tabaco es inelástica.", "La demanda de tabaco no es inelástica.", "La demanda de tabaco es elástica."]
  - ["Los vendedores acaban ingresando más dinero en total.", "Los vendedores acaban sin ingresar más dinero en total.", "Los vendedores acaban ingresando menos dinero en total."]
equilibrio-amoniaco-es:
  - ["más presión = se forma más amoniaco", "más presión = no se forma más amoniaco", "más temperatura = se forma más amoniaco"]
  - ["Hay menos moles de gas en los productos que en los reactivos.", "No hay menos moles de gas en los productos que en los reactivos.", "Hay menos moles de gas en los reactivos que en los productos."]
  - ["Si calientas, el equilibrio se va hacia la izquierda.", "Si calientas, el equilibrio nunca se va hacia la izquierda.", "Si enfrías, el equilibrio se va hacia la izquierda."]
  - ["Al formarse el amoniaco se suelta calor.", "Al formarse el amoniaco no se suelta calor.", "Al formarse el amoniaco se absorbe calor."]
paleolitico-neolitico-es:
  - ["En el Paleolitico casaban animales y recojian frutos.", "En el Paleolitico ni casaban animales ni recojian frutos.", "En el Paleolitico criaban animales y cultibaban frutos."]
  - ["En el Neolítico empezaron a cultivar y criar animales.", "En el Neolítico dejaron de cultivar y criar animales.", "En el Paleolítico empezaron a cultivar y criar animales."]
  - ["Pasaron de ser nómadas a ser sedentarios.", "Nunca pasaron de ser nómadas a ser sedentarios.", "Pasaron de ser sedentarios a ser nómadas."]
caida-tenochtitlan-es:
  - ["Los tlaxcaltecas se unieron a los españoles contra los mexicas.", "Los tlaxcaltecas jamás se unieron a los españoles contra los mexicas.", "Los tlaxcaltecas se unieron a los mexicas contra los españoles."]
  - ["La viruela mató a muchísimos mexicas.", "La viruela apenas mató mexicas.", "La viruela mató a poquísimos mexicas."]
  - ["Los españoles tenían mejores armas que los mexicas.", "Los españoles no tenían mejores armas que los mexicas.", "Los mexicas tenían mejores armas que los españoles."]
  - ["Durante el sitio la ciudad se quedó sin agua ni comida.", "Durante el sitio la ciudad nunca se quedó sin agua ni comida.", "Durante el sitio la ciudad se llenó de agua y comida."]
opinion-celulares-aula-es:
  - []
  - []
formacion-andes-es:
  - ["La placa de Nazca se mete debajo de la Sudamericana.", "La placa de Nazca no se mete debajo de la Sudamericana.", "La placa Sudamericana se mete debajo de la de Nazca."]
  - ["La compresión arruga y levanta la corteza.", "La compresión ni arruga ni levanta la corteza.", "La compresión alisa y hunde la corteza."]
  - ["roca fundida en profundidad = magma que sube", "roca fundida en profundidad = magma que nunca sube", "roca fundida en superficie = magma que baja"]
helados-ahogamientos-es:
  - ["Que dos cosas suban juntas no prueba que una cause la otra.", "Que dos cosas suban juntas prueba que una cause la otra.", "Que dos cosas suban juntas basta para probar que una causa la otra."]
  - ["El calor hace subir las ventas de helado y los ahogamientos.", "El calor no hace subir las ventas de helado ni los ahogamientos.", "Las ventas de helado hacen subir el calor y los ahogamientos."]
caracteristicas-mamiferos-es:
  - ["Las crías toman leche de su madre.", "Las crías nunca toman leche de su madre.", "La madre toma leche de sus crías."]
  - ["Los mamiferos tienen pelo en el cuerpo.", "Los mamiferos carecen de pelo en el cuerpo.", "Los mamiferos tienen plumas en el cuerpo."]
  - ["Los mamíferos no nacen de huevos.", "Los mamíferos nacen de huevos.", "Los mamíferos salen de huevos."]
  - ["Los mamíferos respiran con pulmones.", "Los mamíferos respiran sin pulmones.", "Los mamíferos respiran con branquias."]
lectura-ironia-tren-es:
  - ["La carta está escrita con ironía.", "La carta está escrita sin ironía.", "La carta está escrita con sinceridad."]
  - ["La autora se queja a la compañía por los retrasos.", "La autora no se queja a la compañía por los retrasos.", "La compañía se queja a la autora por los retrasos."]
corte-no-brasil-pt:
  - ["Portugal não aderiu ao Bloqueio Continental.", "Portugal aderiu ao Bloqueio Continental.", "Portugal obedeceu ao Bloqueio Continental."]
  - ["O exército da França invadiu Portugal.", "O exército da França nunca invadiu Portugal.", "O exército de Portugal invadiu a França."]
  - ["D. João abriu os portos as nassões amigas.", "D. João não abriu os portos as nassões amigas.", "D. João fechou os portos as nassões amigas."]
panela-de-pressao-pt:
  - ["O vapor não consegue sair e a pressão lá dentro sobe.", "O vapor consegue sair e a pressão lá dentro não sobe.", "O vapor fica preso e a pressão lá dentro cai."]
  - ["Lá dentro a água ferve acima de 100 °C.", "Lá dentro a água nunca ferve acima de 100 °C.", "Lá dentro a água ferve abaixo de 100 °C."]
  - ["temperatura mais alta = feijão cozinha mais rápido", "temperatura mais alta = feijão não cozinha mais rápido", "temperatura mais baixa = feijão cozinha mais rápido"]
prevencao-dengue-pt:
  - ["A gente não deve deixar água parada em pneus.", "A gente deve deixar água parada em pneus.", "A gente deve juntar água parada em pneus."]
  - ["A caixa-d'água tem que ficar com tampa.", "A caixa-d'água tem que ficar sem tampa.", "A caixa-d'água tem que ficar aberta."]
  - ["Passar repelente ajuda a afastar o mosquito.", "Passar repelente em nada ajuda a afastar o mosquito.", "Passar repelente ajuda a atrair o mosquito."]
  - ["Devemos colocar telas nas janelas de casa.", "Nunca devemos colocar telas nas janelas de casa.", "Devemos tirar as telas das janelas de casa."]
suspeita-avc-pt:
  - ["A senhora parece estar a ter um AVC.", "A senhora não parece estar a ter um AVC.", "A senhora parece estar a ter uma indigestão."]
  - ["Devo ligar de imediato para o 112.", "Não devo ligar de imediato para o 112.", "Devo ligar amanhã para o 112."]
  - ["É preciso apontar a hora a que os sintomas começaram.", "Nem é preciso apontar a hora a que os sintomas começaram.", "É inútil apontar a hora a que os sintomas começaram."]
  - ["A utente não pode comer nem beber.", "A utente pode comer e beber.", "A utente deve logo comer e beber."]
juros-simples-pt:
  - ["Depois do aumento o tênis custa R$ 240.", "Depois do aumento o tênis não custa R$ 240.", "Depois do aumento o tênis custa R$ 220."]
  - ["O desconto é calculado sobre o preço novo.", "O desconto nunca é calculado sobre o preço novo.", "O desconto é calculado sobre o preço antigo."]
  - ["No fim a pessoa paga R$ 192.", "No fim a pessoa não paga R$ 192.", "No fim a pessoa paga R$ 240."]
pessoa-alma-pequena-pt:
  - ["O sacrifício compensa para quem tem um grande sonho.", "O sacrifício jamais compensa para quem tem um grande sonho.", "O sacrifício compensa para quem tem uma alma pequena."]
  - ["Os versos lembram que as navegações custaram muitas vidas portuguesas.", "Os versos lembram que as navegações não custaram muitas vidas portuguesas.", "Os versos lembram que as navegações pouparam muitas vidas portuguesas."]
compilador-interpretador-pt:
  - ["O compilador traduz o programa inteiro antes de rodar.", "O compilador não traduz o programa inteiro antes de rodar.", "O interpretador traduz o programa inteiro antes de rodar."]
  - ["O interpretador vai lendo linha por linha enquanto o programa roda.", "O interpretador nunca vai lendo linha por linha enquanto o programa roda.", "O compilador vai lendo linha por linha enquanto o programa roda."]
  - ["compilado = roda mais rápido que interpretado", "compilado = não roda mais rápido que interpretado", "interpretado = roda mais rápido que compilado"]
leitura-guarda-chuva-pt:
  - ["La fora tava xovendo muito.", "La fora nem tava xovendo.", "La fora tava fazendo muito sol."]
  - ["Caio saiu de casa sem o guarda-chuva.", "Caio não saiu de casa sem o guarda-chuva.", "Caio saiu de casa com o guarda-chuva."]
dolar-alto-pt:
  - ["O Brasil consegue vender mais para fora.", "O Brasil não consegue vender mais para fora.", "O Brasil passa a vender menos para fora."]
  - ["Os produtos importados ficam mais caros.", "Os produtos importados nunca ficam mais caros.", "Os produtos importados ficam mais baratos."]
  - ["real fraco = inflação tende a subir", "real fraco = inflação não tende a subir", "real forte = inflação tende a subir"]
fases-da-lua-pt:
  - ["A Lua reflete a luz do Sol.", "A Lua não reflete a luz do Sol.", "O Sol reflete a luz da Lua."]
  - ["A Lua anda à roda da Terra.", "A Lua nunca anda à roda da Terra.", "A Terra anda à roda da Lua."]
  - ["Nós não vemos sempre o mesmo bocado da parte iluminada.", "Nós vemos sempre o mesmo bocado da parte iluminada.", "Nós vemos todas as noites o mesmo bocado da parte iluminada."]
exodo-rural-pt:
  - ["Com as máquinas, as fazendas não precisavam de tanta gente.", "Com as máquinas, as fazendas precisavam de tanta gente quanto antes.", "Com as máquinas, as fazendas precisavam de mais gente."]
  - ["As terras estavam nas mãos de poucos donos.", "As terras não estavam nas mãos de poucos donos.", "As terras estavam nas mãos de muitos donos."]
  - ["As fabricas da sidade ofereciam muito emprego.", "As fabricas da sidade mal ofereciam emprego.", "As fabricas da sidade ofereciam pouco emprego."]
  - ["A cidade tinha mais escolas e hospitais que o campo.", "A cidade não tinha mais escolas e hospitais que o campo.", "O campo tinha mais escolas e hospitais que a cidade."]
  - ["As secas longas expulsavam as famílias do campo.", "As secas longas nunca expulsavam as famílias do campo.", "As secas longas atraíam as famílias para o campo."]
transfusao-abo-pt:
  - ["O paciente O não pode receber sangue A.", "O paciente O pode receber sangue A.", "O paciente O deve receber sangue A."]
  - ["O plasma do receptor tem anticorpos anti-A.", "O plasma do receptor não tem anticorpos anti-A.", "O plasma do doador tem anticorpos anti-A."]
  - ["As hemácias recebidas grudam umas nas outras e estouram.", "As hemácias recebidas nem grudam umas nas outras nem estouram.", "As hemácias do próprio paciente grudam umas nas outras e estouram."]
melhorar-experimento-pt:
  - ["O grupo deveria usar folhas de tamanhos iguais.", "O grupo não deveria usar folhas de tamanhos iguais.", "O grupo deveria usar folhas de tamanhos diferentes."]
  - ["Assim só a marca muda e a comparação fica mais justa.", "Assim só a marca muda e a comparação deixa de ser justa.", "Assim só a marca muda e a comparação fica menos justa."]
copias-de-seguranca-pt:
  - ["A empresa deve fazer cópias todos os dias.", "A empresa não precisa de fazer cópias todos os dias.", "A empresa deve fazer cópias uma única vez."]
  - ["As cópias não devem ficar todas no mesmo local.", "As cópias devem ficar todas no mesmo local.", "As cópias devem ficar todas juntas no mesmo local."]
  - ["Convém experimentar se os dados se conseguem recuperar.", "Nunca convém experimentar se os dados se conseguem recuperar.", "É inútil experimentar se os dados se conseguem recuperar."]
  - ["As copias devem ser guardadas com encriptassão.", "As copias devem ser guardadas sem encriptassão.", "As copias devem ser guardadas desencriptadas."]
hobbes-locke-pt:
  - ["Para Hobbes, o estado de natureza é uma guerra de todos contra todos.", "Para Hobbes, o estado de natureza não é uma guerra de todos contra todos.", "Para Locke, o estado de natureza é uma guerra de todos contra todos."]
  - ["Hobbes quer um governante com poder sem limites.", "Hobbes não quer um governante com poder sem limites.", "Hobbes quer um governante com poder bem limitado."]
  - ["Locke: direitos naturais existem antes do Estado", "Locke: direitos naturais não existem antes do Estado", "Locke: Estado existe antes dos direitos naturais"]
  - ["Para Locke, o povo pode derrubar um governo que abusa do poder.", "Para Locke, o povo jamais pode derrubar um governo que abusa do poder.", "Para Hobbes, o povo pode derrubar um governo que abusa do poder."]
objetivos-25-abril-pt:
  - ["Os jornais já não eram censurados.", "Os jornais ainda eram censurados.", "Os jornais passaram a ser censurados."]
  - ["A PIDE foi extinta com a revolução.", "A PIDE nunca foi extinta com a revolução.", "A PIDE foi criada com a revolução."]
  - ["As pessoas passaram a poder votar em vários partidos.", "As pessoas deixaram de poder votar em vários partidos.", "As pessoas passaram a poder votar num só partido."]
  - ["A guerra nas colónias acabou depois do 25 de Abril.", "A guerra nas colónias não acabou depois do 25 de Abril.", "A guerra nas colónias começou depois do 25 de Abril."]
cinto-inercia-pt:
  - ["Isso é explicado pela primeira lei de Newton.", "Isso não é explicado pela primeira lei de Newton.", "Isso é explicado pela terceira lei de Newton."]
  - ["O corpo das pessoas tende a continuar na mesma velocidade.", "O corpo das pessoas nunca tende a continuar na mesma velocidade.", "O corpo das pessoas tende a aumentar a própria velocidade."]
  - ["O freio age no ônibus e não nas pessoas.", "O freio não age no ônibus e sim nas pessoas.", "O freio age diretamente nas pessoas."]
terse-cereals-en:
  - ["Wheat is a cereal that gets ground up for bread.", "Wheat is not a cereal that gets ground up for bread.", "Rice is the temperate cereal that gets ground up for bread."]
  - ["Rice is grown in flooded fields in Asia.", "Rice is never grown in flooded fields in Asia.", "Barley is grown in flooded fields in Asia."]
  - ["Maize has its kernals on big cobs.", "Maize has no kernals on big cobs.", "Wheat has its kernals on big cobs."]
  - ["Barley is a tough grain used to make beer.", "Barley is a tough grain never used to make beer.", "Beer is a tough grain used to make barley."]
terse-alloys-en:
  - ["brass = copper + zinc", "brass = copper without zinc", "bronze = copper + zinc"]
  - ["Bronze is made from copper and tin.", "Bronze isn't made from copper and tin.", "Copper is made from bronze and tin."]
  - ["Steel is iron with a bit of carbon in it.", "Steel is iron with no carbon in it.", "Brass is iron with a bit of carbon in it."]
  - ["Solder doesn't need much heat to melt and join wires.", "Solder does need much heat to melt and join wires.", "Solder needs enormous heat to melt and join wires."]
terse-giants-en:
  - ["Jupiter is the biggest planet of all.", "Jupiter isn't the biggest planet of all.", "Jupiter is the smallest planet of all."]
  - ["Saturn has bright rings made of ice.", "Saturn has no bright rings made of ice.", "Mars has bright rings made of ice."]
  - ["Uranus spins on its side as it goes round.", "Uranus never spins on its side as it goes round.", "Jupiter spins on its side as it goes round."]
  - ["Neptune is deep blue and realy windy.", "Neptune is neither deep blue nor realy windy.", "Saturn is deep blue and realy windy."]
terse-joints-en:
  - ["A hinge joint can't move in more than one plane.", "A hinge joint can move in more than one plane.", "A hinge joint moves freely in more than one plane."]
  - ["A ball and socket joint lets your arm swing every way.", "A ball and socket joint doesn't let your arm swing every way.", "A hinge joint lets your arm swing every way."]
  - ["In a pivot joint one bone turns around another.", "In a pivot joint no bone turns around another.", "In a gliding joint one bone turns around another."]
  - ["The saddle joint lets your thumb move about a lot.", "The saddle joint hardly lets your thumb move about.", "The pivot joint lets your thumb move about a lot."]
  - ["gliding joint = flat bones slide past each other", "gliding joint = flat bones cannot slide past each other", "ball and socket joint = flat bones slide past each other"]
terse-taxes-en:
  - ["Income tax comes out of people's wages.", "Income tax never comes out of people's wages.", "Excise duty comes out of people's wages."]
  - ["VAT is included in the price of most things you buy.", "VAT is not included in the price of most things you buy.", "Inheritance tax is included in the price of most things you buy."]
  - ["Companys pay corporation tax on there profits.", "Companys pay no corporation tax on there profits.", "Companys pay corporation tax on there losses."]
  - ["Inheritance tax is paid on what a dead person leaves behind.", "Inheritance tax isn't paid on what a dead person leaves behind.", "Corporation tax is paid on what a dead person leaves behind."]
  - ["Excise duty is charged on alcohol and petrol.", "Excise duty is no longer charged on alcohol and petrol.", "Income tax is charged on alcohol and petrol."]
terse-clouds-en:
  - ["Cirrus makes thin icy wisps high in the sky.", "Cirrus never makes thin icy wisps high in the sky.", "Stratus makes thin icy wisps high in the sky."]
  - ["Cumulus is the fluffy cloud you get on nice days.", "Cumulus is not the fluffy cloud you get on nice days.", "Cumulonimbus is the fluffy cloud you get on nice days."]
  - ["Stratus covers the sky as a low grey sheet.", "Stratus doesn't cover the sky as a low grey sheet.", "Cirrus covers the sky as a low grey sheet."]
  - ["cumulonimbus = tall cloud, brings thunder", "cumulonimbus = tall cloud, brings no thunder", "stratus = tall cloud, brings thunder"]
terse-wood-joints-en:
  - ["A dovetail has flared pins so drawer corners can't pull apart.", "A dovetail has flared pins so drawer corners can pull apart.", "A butt joint has flared pins so drawer corners stay locked."]
  - ["The tenon slots into the mortise hole.", "The tenon never slots into the mortise hole.", "The mortise slots into the tenon hole."]
  - ["A mitre joins two ends cut at 45 degrees.", "A mitre doesn't join two ends cut at 45 degrees.", "A mitre joins two ends cut at 90 degrees."]
  - ["A butt joint just sticks a square end against another piece.", "A butt joint never sticks a square end against another piece.", "A dovetail joint just sticks a square end against another piece."]
terse-vitals-en:
  - ["Your pulse shows how fast your heart is going.", "Your pulse can't show how fast your heart is going.", "Your temperature shows how fast your heart is going."]
  - ["Blood pressure is measured with a cuff on the arm.", "Blood pressure is never measured with a cuff on the arm.", "Oxygen saturation is measured with a cuff on the arm."]
  - ["The nurse takes your temprature with a thermomiter to spot fever.", "The nurse doesnt take your temprature with a thermomiter to spot fever.", "The nurse takes your pulse with a thermomiter to spot fever."]
  - ["respiratory rate = breaths per minute", "respiratory rate = not breaths per minute", "respiratory rate = heartbeats per minute"]
  - ["A clip on your finger reads your oxygen level.", "A clip on your finger cannot read your oxygen level.", "A cuff on your arm reads your oxygen level."]
terse-tastes-en:
  - ["A sweet taste tells you the food has sugar in it.", "A sweet taste tells you the food has no sugar in it.", "A bitter taste tells you the food has sugar in it."]
  - ["Acids like lemon juice taste sour.", "Acids like lemon juice never taste sour.", "Acids like lemon juice taste salty."]
  - ["Sodium gives food its salty taste.", "Sodium doesn't give food its salty taste.", "Sodium gives food its sweet taste."]
  - ["A bitter taste warns that something may not be safe to eat.", "A bitter taste never warns that something may not be safe to eat.", "A bitter taste shows that something must be safe to eat."]
  - ["Umami is the savoury taste in broth and cheese.", "Umami isn't the savoury taste in broth and cheese.", "Sour is the savoury taste in broth and cheese."]
terse-natural-fibres-en:
  - ["Cotton grows on a plant and soaks up water well.", "Cotton grows on a plant and hardly soaks up water.", "Wool grows on a plant and soaks up water well."]
  - ["Wool comes from sheep and doesn't let warm air escape.", "Wool comes from sheep and does let warm air escape.", "Linen comes from sheep and stops warm air escaping."]
  - ["Silk is unwound from silkworm cacoons.", "Silk is never unwound from silkworm cacoons.", "Cotton is unwound from silkworm cacoons."]
  - ["Linen is spun from flax stems.", "Linen is not spun from flax stems.", "Flax is spun from linen stems."]
terse-romances-es:
  - ["El francés viene del latín de la Galia.", "El francés no viene del latín de la Galia.", "El latín viene del francés de la Galia."]
  - ["El italiano salió del habla de la Toscana.", "El italiano nunca salió del habla de la Toscana.", "El rumano salió del habla de la Toscana."]
  - ["El portugués nació en el oeste de la península ibérica.", "El portugués no nació en el oeste de la península ibérica.", "El portugués nació en el este de la península ibérica."]
  - ["El rumano, de Europa del este, no ha perdido los casos.", "El rumano, de Europa del este, ha perdido los casos.", "El francés, de Europa del este, ha conservado los casos."]
terse-partes-planta-es:
  - ["La raiz chupa el agua del suelo.", "La raiz no puede chupar el agua del suelo.", "La flor chupa el agua del suelo."]
  - ["El tallo sostiene la planta y lleva la savia.", "El tallo ni sostiene la planta ni lleva la savia.", "La savia sostiene la planta y lleva el tallo."]
  - ["Las hojas verdes recogen la luz del sol.", "Las hojas verdes apenas recogen la luz del sol.", "Las raíces verdes recogen la luz del sol."]
  - ["flor = tiene los órganos reproductores", "flor = no tiene los órganos reproductores", "tallo = tiene los órganos reproductores"]
terse-biomas-pt:
  - ["A Amazônia é uma mata úmida com muitas espécies.", "A Amazônia não é uma mata úmida com muitas espécies.", "A Amazônia é uma mata seca com poucas espécies."]
  - ["O Cerrado é uma savana com árvores baixas e tortas.", "O Cerrado é uma savana sem árvores baixas e tortas.", "O Pampa é uma savana com árvores baixas e tortas."]
  - ["Na Caatinga quase não chove e as plantas perdem as folhas.", "Na Caatinga chove e as plantas não perdem as folhas.", "Na Caatinga quase sempre chove e as plantas mantêm as folhas."]
  - ["O Pantanal fica debaixo d'água todo ano.", "O Pantanal nunca fica debaixo d'água.", "A Caatinga fica debaixo d'água todo ano."]
  - ["O Pampa tem campos e fica no sul do país.", "O Pampa não tem campos nem fica no sul do país.", "O Pampa tem campos e fica no norte do país."]
terse-nadelbaum-de:
  - ["Die Fichte hat spitze Nadeln und hängende Zapfen.", "Die Fichte hat weder spitze Nadeln noch hängende Zapfen.", "Die Tanne hat spitze Nadeln und hängende Zapfen."]
  - ["Die Nadeln der Tanne stechen nicht und ihre Zapfen stehen.", "Die Nadeln der Tanne stechen und ihre Zapfen stehen nicht.", "Die Nadeln der Tanne stechen und ihre Zapfen hängen."]
  - ["Die Kiefer wäxt auch auf trokenem Sand.", "Die Kiefer wäxt nie auf trokenem Sand.", "Die Kiefer wäxt nur auf nassem Lehm."]
  - ["Die Lärche verliert im Herbst ihre Nadeln.", "Die Lärche verliert im Herbst keine Nadeln.", "Die Fichte verliert im Herbst ihre Nadeln."]
terse-fleuves-fr:
  - ["La Loire est le plus long fleuve de France.", "La Loire n'est pas le plus long fleuve de France.", "La Garonne est le plus long fleuve de France."]
  - ["La Seine passe à Paris avant de finir dans la Manche.", "La Seine passe à Paris sans jamais finir dans la Manche.", "La Seine passe à Paris avant de finir dans la Méditerranée."]
  - ["Le Rhône coule des Alpes vers la Méditerranée.", "Le Rhône ne coule pas des Alpes vers la Méditerranée.", "Le Rhône coule de la Méditerranée vers les Alpes."]
  - ["La Garone vient des Pirénées et traverse Toulouse.", "La Garone vient des Pirénées et ne traverse jamais Toulouse.", "La Seine vient des Pirénées et traverse Toulouse."]
terse-vulcani-it:
  - ["L'Etna sta sopra Catania ed erutta spesso.", "L'Etna sta sopra Catania e non erutta mai.", "Il Vesuvio sta sopra Catania ed erutta spesso."]
  - ["Il Vesuvio distrusse Pompei nel 79 d.C.", "Il Vesuvio non distrusse Pompei nel 79 d.C.", "L'Etna distrusse Pompei nel 79 d.C."]
  - ["Lo Stromboli, alle Eolie, non smette mai di fare piccole esplosioni.", "Lo Stromboli, alle Eolie, ha smesso di fare piccole esplosioni.", "Il Vesuvio, alle Eolie, continua sempre a fare piccole esplosioni."]
  - ["I Campi Flegrei sono una grande caldera vicino a Napoli.", "I Campi Flegrei non sono affatto una grande caldera vicino a Napoli.", "I Campi Flegrei sono una grande caldera vicino a Catania."]
terse-preserving-en:
  - ["Germs can't grow in the cold of a freezer.", "Germs can grow in the cold of a freezer.", "Germs grow faster in the cold of a freezer."]
  - ["Drying takes away the water that microbes need.", "Drying fails to take away the water that microbes need.", "Drying adds the water that microbes need."]
  - ["Pickeling makes the food too acidic for bacteria.", "Pickeling never makes the food too acidic for bacteria.", "Freezing makes the food too acidic for bacteria."]
  - ["Canning kills germs with heat and keeps new ones out.", "Canning neither kills germs with heat nor keeps new ones out.", "Canning kills germs with cold and lets new ones in."]
terse-castle-en:
  - ["The moat meant attackers couldn't get ladders to the walls.", "The moat meant attackers could get ladders to the walls.", "The moat helped attackers get ladders to the walls."]
  - ["Arrow slits let archers shoot while staying safe.", "Arrow slits let archers shoot without staying safe.", "Arrow slits let attackers shoot while staying safe."]
  - ["The portcullis came down to block the gate.", "The portcullis never came down to block the gate.", "The portcullis came down to open the gate."]
  - ["They pulled the drawbridge up so enemies could not cross.", "They pulled the drawbridge up so enemies could cross.", "They let the drawbridge down so enemies could cross."]
terse-erosion-en:
  - ["Hydraulic action squeezes air into cracks and splits the rock.", "Hydraulic action squeezes air into cracks and never splits the rock.", "Abrasion squeezes air into cracks and splits the rock."]
  - ["abrasion = waves throw stones that grind the cliff", "abrasion = waves throw stones that don't grind the cliff", "solution = waves throw stones that grind the cliff"]
  - ["In solution the seawater disolves the rock.", "In solution the seawater cant disolve the rock.", "In solution the rock disolves the seawater."]
  - ["Waves cut a notch at the bottom, so the rock above falls.", "Waves cut no notch at the bottom, so no rock above falls.", "Waves cut a notch at the top, so the rock below falls."]
terse-instrumental-es:
  - ["La probeta sirve para medir el volumen de un líquido.", "La probeta no sirve para medir el volumen de un líquido.", "La probeta sirve para medir la masa de un líquido."]
  - ["Con la balanza puedes saber cuántos gramos tiene algo.", "Con la balanza nunca puedes saber cuántos gramos tiene algo.", "Con la probeta puedes saber cuántos gramos tiene algo."]
  - ["El mechero calienta las sustansias con su yama.", "El mechero no calienta las sustansias con su yama.", "El mechero enfria las sustansias con su yama."]
  - ["El microscopio agranda cosas que no se ven a simple vista.", "El microscopio no agranda cosas que no se ven a simple vista.", "El microscopio achica cosas que se ven a simple vista."]
terse-geldfunktion-de:
  - ["Mit Geld als Tauschmittel muss man nicht Ware gegen Ware tauschen.", "Mit Geld als Tauschmittel muss man Ware gegen Ware tauschen.", "Mit Geld als Tauschmittel muss man immer direkt Ware gegen Ware tauschen."]
  - ["Als Recheneinheit macht Geld den Wert von Gütern vergleichbar.", "Als Recheneinheit macht Geld den Wert von Gütern nicht vergleichbar.", "Als Wertspeicher macht Geld den Wert von Gütern vergleichbar."]
  - ["Als Wertspeicher kann man Geld für später sparen.", "Als Wertspeicher kann man kein Geld für später sparen.", "Als Recheneinheit kann man Geld für später sparen."]
  - ["Mit Geld kann man laut Gesetz Schulden und Steuern bezahlen.", "Mit Geld kann man laut Gesetz weder Schulden noch Steuern bezahlen.", "Mit Schulden kann man laut Gesetz Geld und Steuern bezahlen."]
terse-animal-winter-en:
  - ["Hibernating animals sleep deeply so they don't use much energy.", "Hibernating animals sleep deeply so they do use much energy.", "Hibernating animals sleep deeply so they use more energy."]
  - ["Some birds migrate to warmer places where there is food.", "Some birds migrate to warmer places where there is no food.", "Some birds migrate to colder places where there is food."]
  - ["caching = hiding food in autumn to eat later", "caching = not hiding food in autumn to eat later", "moulting = hiding food in autumn to eat later"]
  - ["They grow thicker fur that keeps their heat in.", "They grow thicker fur that fails to keep their heat in.", "They grow thinner fur that keeps their heat in."]
terse-animal-defence-en:
  - ["Camouflaged animals match the background so predators can't spot them easily.", "Camouflaged animals match the background so predators can spot them easily.", "Camouflaged animals clash with the background so predators spot them easily."]
  - ["In mimicry a harmless animal looks like a dangerous one, putting predators off.", "In mimicry a harmless animal looks nothing like a dangerous one, putting predators off.", "In mimicry a dangerous animal looks like a harmless one, putting predators off."]
  - ["A grabbed lizard drops its tail to distract the predator and escape.", "A grabbed lizard never drops its tail to distract the predator and escape.", "A grabbed predator drops its tail to distract the lizard and escape."]
terse-weathering-en:
  - ["Rock expands by day and shrinks at night until layers peel off.", "Rock doesn't expand by day and shrink at night until layers peel off.", "Rock shrinks by day and expands at night until layers peel off."]
  - ["Roots grow into cracks and push the rock apart.", "Roots grow into cracks and cannot push the rock apart.", "Roots grow into cracks and pull the rock together."]
  - ["In oxidation the iron in rock gains oxigen and rusts.", "In oxidation the iron in rock gains no oxigen and never rusts.", "In oxidation the iron in rock loses oxigen and rusts."]
terse-heat-treatment-en:
  - ["Annealing cools hot steel slowly, which makes it softer.", "Annealing cools hot steel slowly, which makes it no softer.", "Quenching cools hot steel slowly, which makes it softer."]
  - ["Dunking red-hot steel in water makes it hard but brittle.", "Dunking red-hot steel in water makes it neither hard nor brittle.", "Dunking red-hot steel in water makes it soft and bendy."]
  - ["Case hardening adds carbon to the skin, leaving the core tough.", "Case hardening adds no carbon to the skin, leaving the core tough.", "Case hardening adds carbon to the core, leaving the skin tough."]
terse-thinking-biases-en:
  - ["With confirmation bias you look for evidence that agrees with you.", "With confirmation bias you look for evidence that doesn't agree with you.", "With hindsight bias you look for evidence that agrees with you."]
  - ["Anchoring pulls your guess towards the first number you heard.", "Anchoring never pulls your guess towards the first number you heard.", "Anchoring pushes your guess away from the first number you heard."]
  - ["Sunk costs mean people won't quit a failing project they've paid for.", "Sunk costs mean people will quit a failing project they've paid for.", "Sunk costs mean people quickly quit a failing project they've paid for."]
  - ["hindsight bias = outcome seems more obvious afterwards", "hindsight bias = outcome seems no more obvious afterwards", "hindsight bias = outcome seems less obvious afterwards"]
terse-plant-responses-en:
  - ["Shoots bend to the light because the shaded side grows longer.", "Shoots don't bend to the light because the shaded side grows longer.", "Shoots bend to the light because the lit side grows longer."]
  - ["In gravitropism roots sense gravity and grow downward.", "In gravitropism roots cannot sense gravity and grow downward.", "In phototropism roots sense gravity and grow downward."]
  - ["Tendrels curl round a stick when they touch it.", "Tendrels never curl round a stick when they touch it.", "Tendrels curl away from a stick when they touch it."]
terse-business-finance-en:
  - ["A bank loan is paid back bit by bit with interest.", "A bank loan is paid back bit by bit without interest.", "A share issue is paid back bit by bit with interest."]
  - ["Selling shares raises money, but the owners no longer have full control.", "Selling shares raises money, but the owners still have full control.", "Selling shares raises money, and the owners gain more control."]
  - ["With leasing you pay monthly for equipment you don't own.", "With leasing you pay monthly for equipment you do own.", "With leasing you pay once for equipment you then own."]
  - ["Retained profit is kept in the business to reinvest.", "Retained profit is never kept in the business to reinvest.", "Retained profit is paid out of the business to owners."]
terse-sampling-en:
  - ["In simple random sampling everybody has the same chance of being picked.", "In simple random sampling not everybody has the same chance of being picked.", "In convenience sampling everybody has the same chance of being picked."]
  - ["systematic = pick every 10th name on a list", "systematic = never pick every 10th name on a list", "stratified = pick every 10th name on a list"]
  - ["Stratified sampling takes people from each group in proportion to its size.", "Stratified sampling doesn't take people from each group in proportion to its size.", "Systematic sampling takes people from each group in proportion to its size."]
  - ["Convenience sampling asks whoever is easiest to find, so it can be biased.", "Convenience sampling asks whoever is easiest to find, so it cannot be biased.", "Convenience sampling asks whoever is hardest to find, so it can be biased."]
terse-malware-en:
  - ["With ransomware you can't open your files until you pay.", "With ransomware you can open your files without paying.", "With spyware your files stay locked until you pay."]
  - ["A worm spreads between computers without the user doing anything.", "A worm cannot spread between computers without the user doing anything.", "A worm spreads between computers only by the user doing something."]
  - ["Spyware secretley records what you type and sends it to someone.", "Spyware never records what you type or sends it to someone.", "Ransomware secretley records what you type and sends it to someone."]
terse-structural-forces-en:
  - ["Tension pulls on both ends and stretches the part.", "Tension pulls on both ends and doesn't stretch the part.", "Compression pulls on both ends and stretches the part."]
  - ["Compression squashes a beam so it gets shorter.", "Compression squashes a beam so it gets no shorter.", "Compression squashes a beam so it gets longer."]
  - ["Torsion twists a bar by turning its ends opposite ways.", "Torsion never twists a bar by turning its ends opposite ways.", "Tension twists a bar by turning its ends opposite ways."]
terse-animal-learning-en:
  - ["In habituation an animal no longer reacts to a harmless thing that keeps happening.", "In habituation an animal still reacts to a harmless thing that keeps happening.", "In habituation an animal reacts more to a harmless thing that keeps happening."]
  - ["In imprinting a chick bonds with the first moving thing it sees.", "In imprinting a chick fails to bond with the first moving thing it sees.", "In imprinting a chick bonds with the last moving thing it sees."]
  - ["In observational learning an animal learns by watching and copying another.", "In observational learning an animal learns without watching and copying another.", "In habituation an animal learns by watching and copying another."]
terse-sound-devices-en:
  - ["Aliteration is when nearby words start with the same sound.", "Aliteration is when nearby words dont start with the same sound.", "Aliteration is when nearby words end with the same sound."]
  - ["Onomatopoeia is a word that sounds like the noise it names.", "Onomatopoeia is a word that sounds nothing like the noise it names.", "Alliteration is a word that sounds like the noise it names."]
  - ["end rhyme = last sounds of the lines match", "end rhyme = last sounds of the lines never match", "end rhyme = first sounds of the lines match"]
terse-medicine-kinds-en:
  - ["Beta blockers block adrenaline so the heart doesn't beat as fast.", "Beta blockers don't block adrenaline so the heart does beat as fast.", "Beta blockers boost adrenaline so the heart beats faster."]
  - ["Diuretics make you wee out more water, so blood volume drops.", "Diuretics make you wee out no more water, so blood volume doesn't drop.", "Nitrates make you wee out more water, so blood volume drops."]
  - ["Nitrates relax the blood vessels so that they widen.", "Nitrates fail to relax the blood vessels so that they widen.", "Nitrates tighten the blood vessels so that they narrow."]
terse-coast-defence-en:
  - ["Groynes trap drifting sand and make the beach wider.", "Groynes trap no drifting sand and make the beach no wider.", "Groynes trap drifting sand and make the beach narrower."]
  - ["A curved sea wall bounces the waves back out to sea.", "A curved sea wall cannot bounce the waves back out to sea.", "A curved salt marsh bounces the waves back out to sea."]
  - ["Managed retreat lets cheap land flood into marsh that soaks up waves.", "Managed retreat never lets cheap land flood into marsh that soaks up waves.", "Managed retreat lets valuable land flood into marsh that strengthens waves."]
terse-separar-mezclas-es:
  - ["Al filtrar pasa el líquido, pero el sólido no pasa.", "Al filtrar no pasa el líquido, pero el sólido pasa.", "Al filtrar pasa el sólido, pero el líquido se queda."]
  - ["En la decantación el líquido más denso queda abajo y se saca.", "En la decantación el líquido más denso nunca queda abajo ni se saca.", "En la decantación el líquido más denso queda arriba y se saca."]
  - ["Un iman atrae el ierro y lo aparta de la mezcla.", "Un iman no atrae el ierro ni lo aparta de la mezcla.", "Un filtro atrae el ierro y lo aparta de la mezcla."]
terse-falacias-es:
  - ["El ad hominem ataca a la persona y no a sus argumentos.", "El ad hominem no ataca a la persona sino a sus argumentos.", "El ad hominem ataca a los argumentos y respeta a la persona."]
  - ["El hombre de paja deforma la idea del rival para tumbarla fácilmente.", "El hombre de paja nunca deforma la idea del rival para tumbarla fácilmente.", "El falso dilema deforma la idea del rival para tumbarla fácilmente."]
  - ["El falso dilema da solo dos opciones cuando hay más.", "El falso dilema da solo dos opciones cuando no hay más.", "El hombre de paja da solo dos opciones cuando hay más."]
terse-chuvas-pt:
  - ["Na chuva convectiva o ar aquecido pelo chão sobe rápido e esfria.", "Na chuva convectiva o ar aquecido pelo chão não sobe rápido nem esfria.", "Na chuva frontal o ar aquecido pelo chão sobe rápido e esfria."]
  - ["orográfica = ar úmido sobe a montanha e chove", "orográfica = ar úmido sobe a montanha sem chover", "orográfica = ar úmido desce a montanha e chove"]
  - ["Na chuva frontal o ar quente sobe por cima do ar frio.", "Na chuva frontal o ar quente nunca sobe por cima do ar frio.", "Na chuva frontal o ar frio sobe por cima do ar quente."]
terse-migracoes-pt:
  - ["Na migração pendular a pessoa vai trabalhar em outra cidade e volta todo dia.", "Na migração pendular a pessoa vai trabalhar em outra cidade e nunca volta.", "Na migração sazonal a pessoa vai trabalhar em outra cidade e volta todo dia."]
  - ["Na migração sazonal o trabalhador vai para a colheita e não fica depois dela.", "Na migração sazonal o trabalhador vai para a colheita e fica depois dela.", "Na migração sazonal o trabalhador vai para a colheita e fica para sempre."]
  - ["Na migrasão de retorno a pessoa volta a morar onde naceu.", "Na migrasão de retorno a pessoa não volta a morar onde naceu.", "Na migrasão pendular a pessoa volta a morar onde naceu."]
terse-trainingsarten-de:
  - ["Langes Ausdauertraining stärkt das Herz und senkt den Ruhepuls.", "Langes Ausdauertraining stärkt weder das Herz noch senkt es den Ruhepuls.", "Langes Ausdauertraining schwächt das Herz und erhöht den Ruhepuls."]
  - ["Krafttraining mit schweren Gewichten macht die Muskeln dicker.", "Krafttraining mit schweren Gewichten macht die Muskeln kaum dicker.", "Krafttraining mit schweren Gewichten macht die Muskeln dünner."]
  - ["Durch langsames Dehnen kann man die Gelenke weiter bewegen.", "Durch langsames Dehnen kann man die Gelenke nicht weiter bewegen.", "Durch langsames Dehnen kann man die Gelenke weniger bewegen."]
terse-mouvements-camera-fr:
  - ["Dans un panoramique la caméra tourne sans quitter son pied fixe.", "Dans un panoramique la caméra ne tourne pas sur son pied fixe.", "Dans un travelling la caméra tourne sur son pied fixe."]
  - ["Dans le travelling toute la caméra avance sur des rails avec le personnage.", "Dans le travelling la caméra n'avance jamais sur des rails avec le personnage.", "Dans le zoom toute la caméra avance sur des rails avec le personnage."]
  - ["zoom avant = focale plus longue, sujet paraît plus grand", "zoom avant = focale plus longue, sujet ne paraît pas plus grand", "zoom avant = focale plus longue, sujet paraît plus petit"]
terse-propagazione-it:
  - ["Con la talea un rametto tagliato mette radici nella terra umida.", "Con la talea un rametto tagliato non mette radici nella terra umida.", "Con l'innesto un rametto tagliato mette radici nella terra umida."]
  - ["Con l'innesto un ramo si salda a un'altra pianta e crescono insieme.", "Con l'innesto un ramo non si salda mai a un'altra pianta né crescono insieme.", "Con la talea un ramo si salda a un'altra pianta e crescono insieme."]
  - ["Nella propaggine si sotterra un ramo senza staccarlo dalla pianta madre.", "Nella propaggine non si sotterra un ramo senza staccarlo dalla pianta madre.", "Nella propaggine si sotterra un ramo dopo averlo staccato dalla pianta madre."]
cadenas-geiser-es:
  - ["Las rocas volcánicas calientan el agua subterránea.", "Las rocas volcánicas apenas calientan el agua subterránea.", "El agua subterránea calienta las rocas volcánicas."]
  - ["El peso del agua de arriba hace que abajo hierva a más temperatura.", "El peso del agua de arriba no hace que abajo hierva a más temperatura.", "El peso del agua de arriba hace que abajo hierva a menos temperatura."]
  - ["Al bajar la presion se forma bapor que lanza el agua.", "Al bajar la presion nunca se forma bapor que lanza el agua.", "Al subir la presion se forma bapor que lanza el agua."]
cadenas-cierre-herida-es:
  - ["El vaso se estrecha y ya no pasa tanta sangre.", "El vaso no se estrecha y pasa tanta sangre como antes.", "El vaso se ensancha y ya pasa más sangre."]
  - ["Las plaquetas se pegan a la herida formando un tapón.", "Las plaquetas se pegan a la herida sin formar un tapón.", "Los glóbulos blancos se pegan a la herida formando un tapón."]
  - ["El fibrinógeno se convierte en hilos de fibrina.", "El fibrinógeno no llega a convertirse en hilos de fibrina.", "La fibrina se convierte en hilos de fibrinógeno."]
  - ["Los glóbulos rojos no pueden escapar de la malla de fibras.", "Los glóbulos rojos pueden escapar de la malla de fibras.", "Los glóbulos rojos escapan fácilmente de la malla de fibras."]
cadenas-temple-revenido-es:
  - ["En el temple la pieza se enfría de golpe.", "En el temple la pieza nunca se enfría de golpe.", "En el recocido la pieza se enfría de golpe."]
  - ["temple = el acero queda más duro", "temple = el acero no queda más duro", "temple = el acero queda más blando"]
  - ["En el recocido la pieza se deja enfriar muy despacio.", "En el recocido la pieza no se deja enfriar muy despacio.", "En el recocido la pieza se deja enfriar muy deprisa."]
  - ["El recocido ablanda el acero y facilita trabajarlo.", "El recocido ni ablanda el acero ni facilita trabajarlo.", "El temple ablanda el acero y facilita trabajarlo."]
cadenas-peste-salarios-es:
  - ["Tras tantas muertes no había bastante gente para trabajar el campo.", "Tras tantas muertes había bastante gente para trabajar el campo.", "Tras tantas muertes había demasiada gente para trabajar el campo."]
  - ["Los señores tuvieron que pagar más a los campesinos.", "Los señores nunca tuvieron que pagar más a los campesinos.", "Los campesinos tuvieron que pagar más a los señores."]
  - ["Los sierbos ganaron libertad para irse a otro sitio.", "Los sierbos no ganaron libertad para irse a otro sitio.", "Los sierbos perdieron libertad para irse a otro sitio."]
cadenas-panico-bancario-es:
  - ["El banco no tiene en caja casi nada del dinero depositado.", "El banco tiene en caja casi todo el dinero depositado.", "El banco tiene en caja la totalidad del dinero depositado."]
  - ["Por miedo, muchos clientes sacan su dinero a la vez.", "Por miedo, ningún cliente saca su dinero a la vez.", "Por miedo, muchos clientes ingresan su dinero a la vez."]
  - ["El banco tiene que vender activos por debajo de su valor.", "El banco jamás tiene que vender activos por debajo de su valor.", "El banco tiene que vender activos por encima de su valor."]
cadenas-inversao-termica-pt:
  - ["De noite o chão perde calor e esfria o ar de baixo.", "De noite o chão não perde calor nem esfria o ar de baixo.", "De noite o chão ganha calor e esquenta o ar de baixo."]
  - ["Uma camada de ar quente fica por cima do ar frio.", "Nenhuma camada de ar quente fica por cima do ar frio.", "Uma camada de ar frio fica por cima do ar quente."]
  - ["A fumaça não consegue subir para longe do chão.", "A fumaça consegue subir para longe do chão.", "A fumaça sobe depressa para longe do chão."]
cadenas-descompressao-pt:
  - ["pressão alta no fundo = mais nitrogênio dissolvido no corpo", "pressão alta no fundo = nenhum nitrogênio dissolvido no corpo", "pressão alta no fundo = menos nitrogênio dissolvido no corpo"]
  - ["A queda rápida da pressão faz surgir bolhas de gás.", "A queda rápida da pressão nunca faz surgir bolhas de gás.", "O aumento rápido da pressão faz surgir bolhas de gás."]
  - ["Os vasos entopem e o sangue não circula direito.", "Os vasos não entopem e o sangue circula direito.", "Os vasos desentopem e o sangue circula direito."]
cadenas-golpe-ariete-pt:
  - ["A agua que vinha correndo para derrepente.", "A agua que vinha correndo nunca para derrepente.", "A agua que vinha correndo para aos pouquinhos."]
  - ["A água quase não se deixa comprimir.", "A água se deixa comprimir.", "A água se deixa comprimir facilmente."]
  - ["Uma onda de pressão alta corre pelo cano.", "Nenhuma onda de pressão alta corre pelo cano.", "Uma onda de calor corre pelo cano."]
  - ["O ar do amortecedor se comprime e absorve o choque.", "O ar do amortecedor nem se comprime nem absorve o choque.", "A água do amortecedor se comprime e absorve o choque."]
cadenas-cafe-industria-pt:
  - ["O dinheiro ganho com o café foi aplicado nas fábricas.", "O dinheiro ganho com o café nunca foi aplicado nas fábricas.", "O dinheiro ganho com as fábricas foi aplicado no café."]
  - ["As ferrovias feitas para o café serviram também à indústria.", "As ferrovias feitas para o café não serviram à indústria.", "As ferrovias feitas para a indústria serviram também ao café."]
  - ["Os imigrantes que vieram pro café acabaram trabalhando nas fábricas.", "Os imigrantes que vieram pro café jamais trabalharam nas fábricas.", "Os imigrantes que vieram pras fábricas acabaram trabalhando no café."]
  - ["Com salário, mais gente podia comprar produtos das fábricas.", "Com salário, ninguém podia comprar produtos das fábricas.", "Com salário, menos gente podia comprar produtos das fábricas."]
cadenas-acoes-obrigacoes-pt:
  - ["O acionista é dono da empresa e o obrigacionista empresta-lhe dinheiro.", "O acionista não é dono da empresa nem o obrigacionista lhe empresta dinheiro.", "O obrigacionista é dono da empresa e o acionista empresta-lhe dinheiro."]
  - ["ações = dividendos variáveis, obrigações = juros fixos", "ações = sem dividendos variáveis, obrigações = sem juros fixos", "obrigações = dividendos variáveis, ações = juros fixos"]
  - ["Na falência, os obrigacionistas recebem antes dos acionistas.", "Na falência, os obrigacionistas nunca recebem antes dos acionistas.", "Na falência, os obrigacionistas recebem depois dos acionistas."]
cadenas-polarlicht-de:
  - ["Die Sonne schickt geladene Teilchen zur Erde.", "Die Sonne schickt keine geladenen Teilchen zur Erde.", "Die Erde schickt geladene Teilchen zur Sonne."]
  - ["Das Magnetfeld der Erde lenkt die Teilchen zu den Polen.", "Das Magnetfeld der Erde lenkt die Teilchen nie zu den Polen.", "Das Magnetfeld der Erde lenkt die Teilchen zum Äquator."]
  - ["Die Teilchen bringen Gase oben in der Atmosfäre zum leuchten.", "Die Teilchen bringen Gase oben in der Atmosfäre nicht zum leuchten.", "Die Gase bringen Teilchen oben in der Atmosfäre zum leuchten."]
cadenas-herzinfarkt-de:
  - ["In den Herzkranzgefäßen lagert sich Fett an der Wand ab.", "In den Herzkranzgefäßen lagert sich kein Fett an der Wand ab.", "In den Herzkammern lagert sich Fett an der Wand ab."]
  - ["Ein Blutgerinnsel verstopft die Ader am Herzen.", "Ein Blutgerinnsel verstopft niemals die Ader am Herzen.", "Ein Blutgerinnsel öffnet die Ader am Herzen."]
  - ["Der Herzmuskel dahinter bekommt nicht genug Sauerstoff.", "Der Herzmuskel dahinter bekommt genug Sauerstoff.", "Der Herzmuskel dahinter bekommt zu viel Sauerstoff."]
  - ["Ein Teil des Herzmuskels stirbt dann ab.", "Kein Teil des Herzmuskels stirbt dann ab.", "Ein Teil des Herzmuskels wächst dann nach."]
cadenas-turbolader-de:
  - ["Die Abgase bringen eine Turbine zum Drehen.", "Die Abgase bringen keine Turbine zum Drehen.", "Die Frischluft bringt eine Turbine zum Drehen."]
  - ["Die Turbine treibt über eine Welle den Verdichter an.", "Die Turbine treibt über eine Welle den Verdichter nicht an.", "Der Verdichter treibt über eine Welle die Turbine an."]
  - ["So kommt mehr frische Luft in die Zylinder.", "So kommt kaum frische Luft in die Zylinder.", "So kommt mehr Abgas in die Zylinder."]
  - ["Folge: pro Takt verbrennt mehr Sprit", "Folge: pro Takt verbrennt nicht mehr Sprit", "Folge: pro Takt verbrennt weniger Sprit"]
cadenas-berlin-blockade-de:
  - ["Die Einführung der D-Mark im Westen löste die Blockade aus.", "Die Einführung der D-Mark im Westen löste die Blockade keineswegs aus.", "Die Blockade löste die Einführung der D-Mark im Westen aus."]
  - ["Die Sowjets ließen keine Züge, Laster und Schiffe nach West-Berlin.", "Die Sowjets ließen Züge, Laster und Schiffe nach West-Berlin.", "Die Westmächte stoppten alle Züge, Laster und Schiffe nach West-Berlin."]
  - ["Die Westmächte versorgten die Berliner mit Flugzeugen.", "Die Westmächte versorgten die Berliner ohne Flugzeuge.", "Die Sowjets versorgten die Berliner mit Flugzeugen."]
cadenas-schweinezyklus-de:
  - ["Wenn Fleisch teuer ist, halten die Bauern mehr Schweine.", "Wenn Fleisch teuer ist, halten die Bauern nie mehr Schweine.", "Wenn Fleisch billig ist, halten die Bauern mehr Schweine."]
  - ["Wegen der langen Aufzucht kann das Angebot nicht sofort steigen.", "Wegen der langen Aufzucht kann das Angebot sofort steigen.", "Wegen der kurzen Aufzucht kann das Angebot sofort steigen."]
  - ["Das Überangebot lässt den Preis sinken.", "Das Überangebot lässt den Preis nicht sinken.", "Das Überangebot lässt den Preis steigen."]
  - ["Bei nidrigen Preisen verkleinern die Höfe ihre Bestende.", "Bei nidrigen Preisen verkleinern keine Höfe ihre Bestende.", "Bei hohen Preisen verkleinern die Höfe ihre Bestende."]
chains-refeeding-phosphate:
  - ["The sudden carbs make insulin shoot up.", "The sudden carbs don't make insulin shoot up.", "The sudden insulin makes carbs shoot up."]
  - ["Phosphate moves from the blood into the cells.", "Phosphate no longer moves from the blood into the cells.", "Phosphate moves from the cells into the blood."]
  - ["The heart and breathing muscles don't have enough ATP to work.", "The heart and breathing muscles do have enough ATP to work.", "The heart and breathing muscles have too much ATP to work."]
chains-pump-cavitation:
  - ["Bubbles form where the inlet pressure falls below the vapour pressure.", "No bubbles form where the inlet pressure falls below the vapour pressure.", "Bubbles form where the vapour pressure falls below the inlet pressure."]
  - ["The bubbles cannot survive once they reach higher pressure.", "The bubbles can survive once they reach higher pressure.", "The bubbles grow once they reach higher pressure."]
  - ["Lots of tiny shock waves chip holes in the metal.", "Lots of tiny shock waves fail to chip holes in the metal.", "Lots of tiny shock waves fill holes in the metal."]
chains-sankin-kotai:
  - ["The daimyo spent every other year in Edo, watched by the shogun.", "The daimyo never spent every other year in Edo, watched by the shogun.", "The shogun spent every other year in Edo, watched by the daimyo."]
  - ["Their wives and heirs were hostages who could not leave Edo.", "Their wives and heirs were not hostages and could leave Edo.", "Their wives and heirs were guests who could freely leave Edo."]
  - ["Proccesions and two houses left the daimyo too poor to rebell.", "Proccesions and two houses never left the daimyo too poor to rebell.", "Proccesions and two houses left the daimyo rich enough to rebell."]
chains-market-for-lemons:
  - ["Sellers know more than buyers about how good the car is.", "Sellers know no more than buyers about how good the car is.", "Buyers know more than sellers about how good the car is."]
  - ["Buyers won't pay more than an average car is worth.", "Buyers will pay more than an average car is worth.", "Buyers always pay more than an average car is worth."]
  - ["Owners of good cars find the price too low and leave the market.", "Owners of good cars don't find the price too low and leave the market.", "Owners of bad cars find the price too low and leave the market."]
chains-lithograph-stone:
  - ["The artist draws on the stone with something greasy.", "The artist draws on the stone without anything greasy.", "The artist draws on the stone with something watery."]
  - ["Water wets the bare stone but not the drawing.", "Water wets the drawing but not the bare stone.", "Water wets the drawing and runs off the bare stone."]
  - ["oily ink sticks to the drawn marks only", "oily ink never sticks to the drawn marks", "oily ink sticks to the blank areas only"]
chains-lake-nyos:
  - ["Lots of CO2 had built up, dissolved at the bottom of the lake.", "Hardly any CO2 had built up, dissolved at the bottom of the lake.", "Lots of CO2 had built up, dissolved at the top of the lake."]
  - ["Deep water rose and the lower pressure let the gas fizz out.", "Deep water rose and the lower pressure didn't let the gas fizz out.", "Deep water rose and the higher pressure let the gas fizz out."]
  - ["The heavy gas rolled along the ground, so people couldn't breathe.", "The heavy gas rolled along the ground, so people could breathe.", "The light gas floated off the ground, so people could breathe."]
chains-rhesus-second-baby:
  - ["At birth the first baby's positive blood gets into the mother.", "At birth the first baby's positive blood never gets into the mother.", "At birth the mother's positive blood gets into the first baby."]
  - ["The mother makes antibodys against the D antigen.", "The mother makes no antibodys against the D antigen.", "The baby makes antibodys against the D antigen."]
  - ["Next time, antibodies cross the placenta and destroy the baby's red cells.", "Next time, antibodies cannot cross the placenta and destroy the baby's red cells.", "Next time, antibodies cross the placenta and destroy the mother's red cells."]
chains-tempered-glass:
  - ["Fast cooling makes the outside set before the middle.", "Fast cooling doesn't make the outside set before the middle.", "Fast cooling makes the middle set before the outside."]
  - ["The core shrinks later and pulls the surfaces into compression.", "The core shrinks later without pulling the surfaces into compression.", "The core shrinks later and pulls the surfaces into tension."]
  - ["Little cracks are squeezed shut so they can't spread easily.", "Little cracks aren't squeezed shut so they can spread easily.", "Little cracks are pulled open so they spread easily."]
chains-chronometer-longitude:
  - ["The chronometer shows Greenwich time for the whole trip.", "The chronometer fails to show Greenwich time for the whole trip.", "The chronometer shows local time for the whole trip."]
  - ["The navigator works out the ship's local time from the Sun.", "The navigator can't work out the ship's local time from the Sun.", "The navigator works out Greenwich time from the Sun."]
  - ["1 hour difference = 15 degrees of longitude", "1 hour difference = not 15 degrees of longitude", "15 hours difference = 1 degree of longitude"]
chains-dutch-disease:
  - ["Selling gas abroad makes the currency stronger.", "Selling gas abroad makes the currency no stronger.", "Selling gas abroad makes the currency weaker."]
  - ["Factory goods cost foreigners more, so they don't buy as many.", "Factory goods don't cost foreigners more, so they buy as many.", "Factory goods cost foreigners less, so they buy more."]
  - ["Higher wages draw workers from factories into the gas sector.", "Higher wages never draw workers from factories into the gas sector.", "Higher wages draw workers from the gas sector into factories."]
chains-fat-over-lean:
  - ["Oily paint doesn't dry as fast as lean paint.", "Oily paint does dry as fast as lean paint.", "Oily paint dries twice as fast as lean paint."]
  - ["Fat paint makes a more flexable film than lean paint.", "Fat paint never makes a more flexable film than lean paint.", "Lean paint makes a more flexable film than fat paint."]
  - ["A lean top layer would crack as the paint underneath moves.", "A lean top layer wouldn't crack as the paint underneath moves.", "A fat top layer would crack as the paint underneath moves."]
chains-cepheid-distance:
  - ["Astronomers time how long the star takes to brighten and dim.", "Astronomers never time how long the star takes to brighten and dim.", "Astronomers time how long the galaxy takes to brighten and dim."]
  - ["longer period = star is really more luminous", "longer period = star is really no more luminous", "shorter period = star is really more luminous"]
  - ["Comparing its real brightness with how bright it looks gives the distance.", "Comparing its real brightness with how bright it looks cannot give the distance.", "Comparing its real brightness with how bright it looks gives the period."]
chains-supine-late-pregnancy:
  - ["The heavy womb squashes the vena cava.", "The heavy womb hardly squashes the vena cava.", "The heavy vena cava squashes the womb."]
  - ["Not as much blood gets back to the heart to be pumped out.", "Just as much blood gets back to the heart to be pumped out.", "Twice as much blood gets back to the heart to be pumped out."]
  - ["Her blood pressure falls, so her brain gets less blood.", "Her blood pressure doesn't fall, so her brain gets no less blood.", "Her blood pressure rises, so her brain gets more blood."]
chains-wolf-note:
  - ["That note matches a strong resonence of the chello's body.", "That note matches no strong resonence of the chello's body.", "That note matches a strong resonence of the chello's bow."]
  - ["The body steals energy from the string until its steady vibration collapses.", "The body never steals energy from the string until its steady vibration collapses.", "The string steals energy from the body until its steady vibration collapses."]
  - ["The bow keeps getting the string going again, which sounds like stuttering.", "The bow fails to get the string going again, which sounds like stuttering.", "The string keeps getting the bow going again, which sounds like stuttering."]
chains-cotton-gin-slavery:
  - ["The gin got the seeds out faster than people could.", "The gin got the seeds out no faster than people could.", "People got the seeds out faster than the gin could."]
  - ["Cotton became very profitable, so planters grew much more of it.", "Cotton never became very profitable, so planters grew no more of it.", "Cotton became less profitable, so planters grew much less of it."]
  - ["Machines couldn't pick the cotton, so planters wanted more enslaved workers.", "Machines could pick the cotton, so planters wanted no more enslaved workers.", "Machines picked the cotton, so planters wanted fewer enslaved workers."]
kinds-food-preservation:
  - ["Freezing keeps food too cold for germs to grow.", "Freezing doesn't keep food too cold for germs to grow.", "Pickling keeps food too cold for germs to grow."]
  - ["Dried food has no water for microbes to grow in.", "Dried food has water for microbes to grow in.", "Dried food has extra water for microbes to grow in."]
  - ["In canning, food is sealed and heated to kill microbes.", "In canning, food is never sealed and heated to kill microbes.", "In drying, food is sealed and heated to kill microbes."]
  - ["Pickling puts food in viniger so the acid stops germs.", "Pickling puts food in viniger so the acid cant stop germs.", "Pickling puts food in viniger so the acid feeds germs."]
kinds-joining-metal:
  - ["Welding joins the parts by melting their edges together.", "Welding joins the parts without melting their edges together.", "Brazing joins the parts by melting their edges together."]
  - ["In brazing the filler melts but the parts don't.", "In brazing the filler doesn't melt but the parts do.", "In brazing the parts melt but the filler stays solid."]
  - ["In riveting a pin goes through holes and its end is flattened.", "In riveting a pin goes through holes and its end is never flattened.", "In bolting a pin goes through holes and its end is flattened."]
  - ["A bolt goes through both parts and is tightened with a nut.", "A bolt goes through neither part and is tightened with no nut.", "A rivet goes through both parts and is tightened with a nut."]
  - ["bonding = glue spread between parts, left to set", "bonding = no glue spread between parts or left to set", "welding = glue spread between parts, left to set"]
kinds-river-erosion:
  - ["In hydraulic action the water's own force breaks rock off the banks.", "In hydraulic action the water's own force cannot break rock off the banks.", "In attrition the water's own force breaks rock off the banks."]
  - ["Abrasion is when stones scrape the river bed like sandpaper.", "Abrasion is when stones don't scrape the river bed like sandpaper.", "Solution is when stones scrape the river bed like sandpaper."]
  - ["In atrition stones bash each other and get smaller and rounder.", "In atrition stones bash each other and get no smaller or rounder.", "In atrition stones bash each other and get bigger and sharper."]
  - ["In solution the river water dissolves limestone.", "In solution the river water never dissolves limestone.", "In abrasion the river water dissolves limestone."]
kinds-bone-fractures:
  - ["In a greenstick fracture the bone bends and doesn't snap right through.", "In a greenstick fracture the bone bends and does snap right through.", "In a greenstick fracture the bone shatters and snaps right through."]
  - ["A comminuted fracture leaves the bone in three or more pieces.", "A comminuted fracture never leaves the bone in three or more pieces.", "A comminuted fracture leaves the bone in exactly two pieces."]
  - ["In an open fracture the bone pokes out through the skin.", "In an open fracture no bone pokes out through the skin.", "In a stress fracture the bone pokes out through the skin."]
  - ["stress fracture = tiny crack from repeated use", "stress fracture = tiny crack, not from repeated use", "stress fracture = tiny crack from one blow"]
  - ["A twisting force causes a spiral fracture that winds round the bone.", "A twisting force cannot cause a spiral fracture that winds round the bone.", "A twisting force causes a greenstick fracture that winds round the bone."]
kinds-circulatory-shock:
  - ["Hypovolaemic shock comes from losing too much blood.", "Hypovolaemic shock never comes from losing too much blood.", "Hypovolaemic shock comes from gaining too much blood."]
  - ["In cardiogenic shock the damaged heart cannot pump enough blood.", "In cardiogenic shock the damaged heart can pump enough blood.", "In cardiogenic shock the damaged heart pumps too much blood."]
  - ["In septic shock a bad infection makes the blood vessels widen.", "In septic shock a bad infection doesn't make the blood vessels widen.", "In septic shock a bad allergy makes the blood vessels widen."]
  - ["In anaphalactic shock an alergy opens the vessels up, so pressure drops.", "In anaphalactic shock an alergy fails to open the vessels up, so pressure never drops.", "In anaphalactic shock an alergy closes the vessels up, so pressure rises."]
  - ["In obstructive shock blood can't get past a blockage in the lungs.", "In obstructive shock blood can get past a blockage in the lungs.", "In septic shock blood gets stuck behind a blockage in the lungs."]
kinds-chromosome-mutations:
  - ["In a deletion a bit of the chromosome is lost.", "In a deletion no bit of the chromosome is lost.", "In a duplication a bit of the chromosome is lost."]
  - ["duplication = a section is copied, appears twice", "duplication = a section isn't copied, never appears twice", "inversion = a section is copied, appears twice"]
  - ["In an inversion a piece snaps off and goes back in backwards.", "In an inversion a piece snaps off and doesn't go back in backwards.", "In an inversion a piece snaps off and goes back in forwards."]
  - ["In a translocation a segment breaks off and joins a different chromosome.", "In a translocation a segment breaks off without joining a different chromosome.", "In a deletion a segment breaks off and joins a different chromosome."]
kinds-medical-imaging:
  - ["X-rays go through flesh but don't get through bone easily.", "X-rays don't go through flesh but do get through bone easily.", "X-rays go through bone but get stopped by flesh easily."]
  - ["Ultrasound makes a picture using sound echoes from inside you.", "Ultrasound makes a picture without using sound echoes from inside you.", "MRI makes a picture using sound echoes from inside you."]
  - ["MRI uses radio waves and a strong magnet.", "MRI uses neither radio waves nor a strong magnet.", "PET uses radio waves and a strong magnet."]
  - ["In PET an injected tracer gives off radiation that makes the image.", "In PET an injected tracer gives off no radiation that makes the image.", "In ultrasound an injected tracer gives off radiation that makes the image."]
kinds-steel-heat-treatment:
  - ["Anealing softens steel by heating it then cooling it slowley.", "Anealing doesnt soften steel by heating it then cooling it slowley.", "Anealing hardens steel by heating it then cooling it slowley."]
  - ["In quenching, hot steel is cooled rapidly in oil to harden it.", "In quenching, hot steel is never cooled rapidly in oil to harden it.", "In annealing, hot steel is cooled rapidly in oil to harden it."]
  - ["Tempering warms hardened steel again so it won't snap as easily.", "Tempering warms hardened steel again so it will snap as easily.", "Tempering warms hardened steel again so it snaps more easily."]
  - ["Case hardening uses carbon to make just the outside hard.", "Case hardening uses no carbon to make just the outside hard.", "Case hardening uses carbon to make just the inside hard."]
kinds-sampling-methods:
  - ["In simple random sampling people are picked purely by luck.", "In simple random sampling people aren't picked purely by luck.", "In convenience sampling people are picked purely by luck."]
  - ["Systematic sampling takes every fifth person on a list.", "Systematic sampling never takes every fifth person on a list.", "Cluster sampling takes every fifth person on a list."]
  - ["Stratified sampling splits people into subgroups and leaves no subgroup out.", "Stratified sampling splits people into subgroups and leaves a subgroup out.", "Stratified sampling splits people into subgroups and leaves most subgroups out."]
  - ["Cluster sampling picks a few whole groups and studies everyone in them.", "Cluster sampling picks a few whole groups and studies no one in them.", "Stratified sampling picks a few whole groups and studies everyone in them."]
  - ["convenience sampling = choose people who are easy to reach", "convenience sampling = choose people who are not easy to reach", "convenience sampling = choose people who are hard to reach"]
kinds-plant-propagation:
  - ["For cuttings you snip off a stem and root it in compost.", "For cuttings you never snip off a stem and root it in compost.", "For layering you snip off a stem and root it in compost."]
  - ["In layering a stem is pegged down to root without being cut off.", "In layering a stem is not pegged down to root without being cut off.", "In layering a stem is pegged down to root after being cut off."]
  - ["In grafting a cut stem is joined onto another plant's rootstock.", "In grafting a cut stem isn't joined onto another plant's rootstock.", "In division a cut stem is joined onto another plant's rootstock."]
  - ["In divison you split a plant into peices with there own roots.", "In divison you split a plant into peices without there own roots.", "In grafting you split a plant into peices with there own roots."]
  - ["Tissue culture grows tiny bits of plant on sterile jelly.", "Tissue culture cannot grow tiny bits of plant on sterile jelly.", "Layering grows tiny bits of plant on sterile jelly."]
kinds-synovial-joints:
  - ["A hinge joint moves back and forth in one plane.", "A hinge joint cannot move back and forth in one plane.", "A hinge joint moves back and forth in every plane."]
  - ["In a ball-and-socket joint the round end moves every way inside a cup.", "In a ball-and-socket joint the round end never moves every way inside a cup.", "In a ball-and-socket joint the round end moves one way inside a cup."]
  - ["A pivot joint lets one bone spin round another.", "A pivot joint doesn't let one bone spin round another.", "A hinge joint lets one bone spin round another."]
  - ["In a gliding joint flat bones slide over each other, but not far.", "In a gliding joint flat bones don't slide over each other at all.", "In a pivot joint flat bones slide over each other a little."]
kinds-acquired-immunity:
  - ["After catching the disease, your body makes its own antibodies.", "After catching the disease, your body fails to make its own antibodies.", "After catching the disease, your body receives ready-made antibodies."]
  - ["A vacine gets you to make your own antibodys.", "A vacine never gets you to make your own antibodys.", "A vacine gets you to destroy your own antibodys."]
  - ["A baby gets ready-made antibodies from its mother through the placenta.", "A baby gets no ready-made antibodies from its mother through the placenta.", "A mother gets ready-made antibodies from her baby through the placenta."]
  - ["In artificial passive immunity you are injected with antibodies you didn't make.", "In artificial passive immunity you are injected with antibodies you did make.", "In artificial active immunity you are injected with antibodies a donor made."]
kinds-wood-joints:
  - ["The tenon is a tongue that fits a rectangular hole, the mortise.", "The tenon is a tongue that doesn't fit a rectangular hole, the mortise.", "The mortise is a tongue that fits a rectangular hole, the tenon."]
  - ["A dovetail has wedge-shaped fingers that lock together.", "A dovetail has no wedge-shaped fingers that lock together.", "A mitre has wedge-shaped fingers that lock together."]
  - ["mitre = both ends cut at 45 degrees", "mitre = neither end cut at 45 degrees", "mitre = both ends cut at 90 degrees"]
  - ["For a halving joint you cut half the thickness off both pieces.", "For a halving joint you never cut half the thickness off both pieces.", "For a dowel joint you cut half the thickness off both pieces."]
  - ["A dowel joint is made with round pegs glued into drilled holes.", "A dowel joint is made without round pegs glued into drilled holes.", "A halving joint is made with round pegs glued into drilled holes."]
kinds-structural-loading:
  - ["Tension pulls the ends apart and makes the part longer.", "Tension pulls the ends apart and makes the part no longer than before.", "Tension pushes the ends together and makes the part shorter."]
  - ["Compresion pushes the ends together and squashes it.", "Compresion doesnt push the ends together or squash it.", "Tension pushes the ends together and squashes it."]
  - ["In torsion the ends turn in opposite directions, twisting the part.", "In torsion the ends turn in opposite directions without twisting the part.", "In shear the ends turn in opposite directions, twisting the part."]
  - ["Shear makes one section slide past the next, like scissors do.", "Shear never makes one section slide past the next, like scissors do.", "Compression makes one section slide past the next, like scissors do."]
kinds-energy-storage:
  - ["Power that isn't needed pumps water up to a high lake.", "Power that isn't needed never pumps water up to a high lake.", "Power that is spare pumps water down to a low lake."]
  - ["Spare electricity spins a heavy flywheel up to high speed.", "Spare electricity cannot spin a heavy flywheel up to high speed.", "Spare electricity slows a heavy flywheel down to low speed."]
  - ["Leftover power is used to squeeze air into a cave.", "Leftover power is not used to squeeze air into a cave.", "Leftover power is used to suck air out of a cave."]
  - ["spare power splits water to make hydrogen", "spare power doesn't split water to make hydrogen", "spare power splits hydrogen to make water"]
  - ["In thermal storage the extra electricity heats up salt or rock.", "In thermal storage the extra electricity hardly heats up salt or rock.", "In pumped storage the extra electricity heats up salt or rock."]
kinds-animal-learning:
  - ["In habituation an animal learns not to react to a harmless repeated noise.", "In habituation an animal learns to react to a harmless repeated noise.", "In imprinting an animal learns to ignore a harmless repeated noise."]
  - ["In classical conditioning a dog learns that a bell means food.", "In classical conditioning a dog never learns that a bell means food.", "In operant conditioning a dog learns that a bell means food."]
  - ["In operant conditioning the animal repeats actions that get rewarded.", "In operant conditioning the animal repeats actions that don't get rewarded.", "In operant conditioning the animal repeats actions that get punished."]
  - ["In imprinting a duckling folows the first moving thing it sees.", "In imprinting a duckling wont folow the first moving thing it sees.", "In imprinting a duckling avoids the first moving thing it sees."]
  - ["In observational learning an animal picks up a trick by watching another.", "In observational learning an animal picks up a trick without watching another.", "In classical conditioning an animal picks up a trick by watching another."]
pupils-monasteries-closed:
  - ["Henry wanted the monks' money and land.", "Henry didn't want the monks' money and land.", "The monks wanted Henry's money and land."]
  - ["Lots of monks were still loyal to the Pope.", "Lots of monks were no longer loyal to the Pope.", "Lots of monks were still hostile to the Pope."]
  - ["Inspectors said the monks weren't keeping their vows.", "Inspectors said the monks were keeping their vows.", "Inspectors said the monks were faithfully keeping their vows."]
pupils-wave-types:
  - ["Constructive waves have a stronger swash than backwash.", "Constructive waves never have a stronger swash than backwash.", "Constructive waves have a stronger backwash than swash."]
  - ["Destructive waves pull back harder than they push up the beach.", "Destructive waves pull back no harder than they push up the beach.", "Constructive waves pull back harder than they push up the beach."]
  - ["Constructive waves aren't as tall as destructive ones.", "Constructive waves are as tall as destructive ones.", "Constructive waves are twice as tall as destructive ones."]
  - ["destructive = more waves break per minute", "destructive = no more waves break per minute", "destructive = fewer waves break per minute"]
pupils-five-ks:
  - ["Kesh means Sikhs do not cut their hair.", "Kesh means Sikhs do cut their hair.", "Kesh means Sikhs shave off their hair."]
  - ["The kangha is a little wooden comb.", "The kangha is not a little wooden comb.", "The kirpan is a little wooden comb."]
  - ["Sikhs wear a steel braclet called the kara.", "Sikhs wear no steel braclet called the kara.", "Sikhs wear a steel braclet called the kachera."]
  - ["Khalsa Sikhs carry a small sword, the kirpan.", "Khalsa Sikhs never carry a small sword, the kirpan.", "Khalsa Sikhs carry a small sword, the kangha."]
  - ["Kachera are cotton shorts worn under the clothes.", "Kachera aren't cotton shorts worn under the clothes.", "Kara are cotton shorts worn under the clothes."]
pupils-straight-line-graph:
  - ["The graph is a line that doesn't curve.", "The graph is a line that does curve.", "The graph is a line that curves upward."]
  - ["The line goes up 3 for every 1 across.", "The line doesn't go up 3 for every 1 across.", "The line goes up 1 for every 3 across."]
  - ["The line crosses the y-axis at -2.", "The line never crosses the y-axis at -2.", "The line crosses the x-axis at -2."]
pupils-scrooge-changes:
  - ["At first Scrooge won't part with any of his money.", "At first Scrooge will part with any of his money.", "At first Scrooge gladly parts with his money."]
  - ["At the start Scrooge hates Christmas.", "At the start Scrooge doesn't hate Christmas.", "At the end Scrooge hates Christmas."]
  - ["By the end he gives lots of money to the poor.", "By the end he gives no money to the poor.", "By the end he takes lots of money from the poor."]
  - ["In the end he makes up with his nefew Fred.", "In the end he fails to make up with his nefew Fred.", "In the end he falls out with his nefew Fred."]
pupils-cigarette-smoke:
  - ["Nicotine gets you hooked on cigarettes.", "Nicotine never gets you hooked on cigarettes.", "Tar gets you hooked on cigarettes."]
  - ["Tar can cause cancer in the lungs.", "Tar cannot cause cancer in the lungs.", "Cancer can cause tar in the lungs."]
  - ["Carbon monoxide means your blood can't carry as much oxygen.", "Carbon monoxide means your blood can carry as much oxygen.", "Carbon monoxide means your blood can carry more oxygen."]
pupils-flame-colours:
  - ["Sodium turns the flame bright yellow.", "Sodium doesn't turn the flame bright yellow.", "Potassium turns the flame bright yellow."]
  - ["Potasium burns with a lilac flame.", "Potasium never burns with a lilac flame.", "Potasium burns with a green flame."]
  - ["copper = flame goes blue-green", "copper = flame does not go blue-green", "sodium = flame goes blue-green"]
pupils-vacuum-flask:
  - ["Heat cannot conduct across the vacuum.", "Heat can conduct across the vacuum.", "Heat conducts easily across the vacuum."]
  - ["The shiny walls bounce heat radiation back to the soup.", "The shiny walls bounce no heat radiation back to the soup.", "The shiny walls draw heat radiation away from the soup."]
  - ["The stopper keeps the hot steam in.", "The stopper fails to keep the hot steam in.", "The stopper lets the hot steam out."]
pupils-lossy-lossless:
  - ["Lossy deletes some of the data for good.", "Lossy deletes none of the data for good.", "Lossless deletes some of the data for good."]
  - ["With lossless you can get the exact original file back.", "With lossless you can't get the exact original file back.", "With lossy you can get the exact original file back."]
  - ["Lossy usually makes the file smaller than lossless does.", "Lossy hardly ever makes the file smaller than lossless does.", "Lossy usually makes the file bigger than lossless does."]
  - ["JPEG is an example of a lossy format.", "JPEG is not an example of a lossy format.", "JPEG is an example of a lossless format."]
pupils-netball-rules:
  - ["You can't run while holding the ball.", "You can run while holding the ball.", "You must run while holding the ball."]
  - ["You have to pass or shoot within three seconds.", "You don't have to pass or shoot within three seconds.", "You have to pass or shoot within ten seconds."]
  - ["Players are not allowed to bump into opponents.", "Players are allowed to bump into opponents.", "Players are encouraged to bump into opponents."]
  - ["Only goal shooter and goal atack can score.", "Neither goal shooter nor goal atack can score.", "Only goal keeper and goal defence can score."]
pupils-tu-vous:
  - ["You say tu to your mates and family.", "You never say tu to your mates and family.", "You say tu to your boss and strangers."]
  - ["Vous is the polite form for someone like a teacher.", "Vous isn't the polite form for someone like a teacher.", "Tu is the polite form for someone like a teacher."]
  - ["two or more people = use vous", "two or more people = don't use vous", "two or more people = use tu"]
pupils-joining-clay:
  - ["You scratch both surfaces before joining them.", "You scratch neither surface before joining them.", "You polish both surfaces before joining them."]
  - ["You stick the handle on with runny clay called slip.", "You stick the handle on without runny clay called slip.", "You stick the handle on with runny glaze."]
  - ["You smooth the seam so that it doesn't show.", "You don't smooth the seam, so that it does show.", "You roughen the seam so that it shows."]
  - ["The mug has to dry out before firing.", "The mug never has to dry out before firing.", "The mug has to dry out after firing."]
  - ["Then the mug gets baked in a kiln.", "Then the mug doesn't get baked in a kiln.", "Then the mug gets chilled in a fridge."]
pupils-tempo-words:
  - ["Allegro tells you to play fast.", "Allegro tells you not to play fast.", "Adagio tells you to play fast."]
  - ["Adagio means the music goes slowley.", "Adagio never means the music goes slowley.", "Adagio means the music goes quickley."]
pupils-hardwood-softwood:
  - ["Hardwoods come from trees that drop their leaves.", "Hardwoods come from trees that never drop their leaves.", "Softwoods come from trees that drop their leaves."]
  - ["Softwoods come from conifers like pine.", "Softwoods do not come from conifers like pine.", "Hardwoods come from conifers like pine."]
  - ["softwood trees = grow faster than hardwood", "softwood trees = grow no faster than hardwood", "hardwood trees = grow faster than softwood"]
  - ["Softwood doesn't usually cost as much as hardwood.", "Softwood does usually cost as much as hardwood.", "Softwood usually costs twice as much as hardwood."]
pupils-franchise-drawbacks:
  - ["The famous name brings her customers from day one.", "The famous name brings her no customers from day one.", "The famous name loses her customers from day one."]
  - ["Priya has to pay royalties to the chain.", "Priya never has to pay royalties to the chain.", "The chain has to pay royalties to Priya."]
pupils-name-techniques:
  - ["The house shivering in fear is personification.", "The house shivering in fear is not personification.", "The house shivering in fear is onomatopoeia."]
  - ["The writer uses onomatopeia in the word 'Bang'.", "The writer uses no onomatopeia in the word 'Bang'.", "The writer uses a simile in the word 'Bang'."]
  - ["'Big black branches' is an example of alliteration.", "'Big black branches' isn't an example of alliteration.", "'Big black branches' is an example of personification."]
  - ["'Like hammers' makes the line a simile.", "'Like hammers' doesn't make the line a simile.", "'Like hammers' makes the line an alliteration."]
