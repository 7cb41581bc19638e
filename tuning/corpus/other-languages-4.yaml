# Model-written and model-labelled. README.md in this folder gives the format.
- id: atene-sparta-it
  language: it
  level: primary
  prompt: "Confronta Atene e Sparta: chi governava e come venivano educati i ragazzi?"
  max_score: 4
  references: ["Ad Atene decidevano i cittadini in assemblea, a Sparta pochi nobili con due re. I ragazzi ateniesi studiavano lettura, musica e poesia; gli spartani si addestravano alla guerra."]
  ideas: ["Atene era una democrazia", "Sparta era un'oligarchia (governo di pochi)", "Ad Atene i ragazzi studiavano lettere e arti", "A Sparta l'educazione era militare"]
  misconceptions: ["Ad Atene votavano anche le donne e gli schiavi"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Gli ateniesi decidevano insieme votando in piazza, | dagli spartani comandava un gruppetto di nobili. | I figli dei primi imparavano poesie e musica, | quelli dei secondi a combattere."]
    - [terse, "S1 S2 S1 S2", "A", 4, "Atene: democrazia, scuola di scrittura e musica. | Sparta: oligarchia, addestramento da soldati."]
    - [typos, "S1 S2 A S3", "A", 3, "ad atene cera la democrazzia | a sparta comandavano in pochi | e i banbini si alenavano per la guera"]
    - [partial, "A A A S1", "A", 1, "I piccoli spartani a sette anni lasciavano la mamma per diventare guerrieri."]
    - [partial, "S1 S2 A A", "A", 2, "Atene era una democrazia, | Sparta invece un'oligarchia."]
    - [swapped, "C2 C1 S3 S4", "A", 2, "Sparta era una democrazia | e Atene un'oligarchia. | Ad Atene i ragazzi studiavano lettere e arti, | a Sparta l'educazione era militare."]
    - [misconception, "S1 A A A", "S2", 1, "Atene era una democrazia perfetta: | all'assemblea votavano proprio tutti, comprese donne e schiavi."]
    - [wrong-value, "S1 S2 S3 C4", "A", 3, "Atene democratica, | Sparta oligarchica. | Gli ateniesi studiavano poesia e musica, | gli spartani erano educati soprattutto al commercio."]
    - [hedged, "N1 N1 A A", "A", 0, "Una era una democrazia e l'altra un'oligarchia, ma boh, non ricordo quale."]
    - [negation, "S1 S3 A A", "C2", 2, "Ad Atene non comandava un re ma il popolo, | anche se donne e schiavi non votavano. | A Sparta il potere non era di tutti, solo di pochi."]
    - [list, "N1 N1 N1 N1", "A", 0, "oligarchia, arti, democrazia, esercito, polis"]
    - [vague, "A A A A", "A", 0, "Erano due città greche molto diverse in tutto."]
- id: inerzia-autobus-it
  language: it
  level: upper-secondary
  prompt: "Perché un passeggero in piedi cade in avanti quando l'autobus frena bruscamente? Indica il principio fisico."
  max_score: 2
  references: ["Per il principio d'inerzia: l'autobus rallenta, mentre il passeggero tende a conservare la propria velocità."]
  ideas: ["Cita il principio d'inerzia (primo principio della dinamica)", "Il passeggero tende a mantenere la sua velocità mentre l'autobus rallenta"]
  misconceptions: ["Il motore trasmette al passeggero una forza che lo spinge in avanti"]
  answers:
    - [own-words, "S2 S1", "A", 2, "Il mezzo si ferma ma il corpo continua ad andare come prima, | lo dice la prima legge di Newton."]
    - [terse, "S1 S2", "A", 2, "Per inerzia: | il bus frena, lui prosegue."]
    - [typos, "S1 S2", "A", 2, "e il pricipio di inerzzia | lautobus ralenta ma lui continua ha muoversi uguale"]
    - [partial, "A S1", "A", 1, "I freni agiscono sul veicolo e intanto la persona tira dritto alla stessa andatura."]
    - [partial, "S1 A", "A", 1, "Per il primo principio della dinamica."]
    - [swapped, "S1 C2", "A", 1, "Principio d'inerzia: | l'autobus tende a mantenere la sua velocità mentre il passeggero rallenta."]
    - [misconception, "A A", "S1", 0, "La forza del motore si accumula nel passeggero e al momento della frenata lo scaglia in avanti."]
    - [wrong-value, "C2 S1", "A", 1, "Il passeggero conserva la velocità mentre il bus rallenta, | per il terzo principio della dinamica."]
    - [hedged, "N1 A", "A", 0, "Sarà l'inerzia oppure azione e reazione oppure la gravità, chi lo sa."]
    - [negation, "S3 S2", "C1", 2, "Non c'è nessuna forza del motore che lo spinge. | Semplicemente non rallenta insieme al bus: | è l'inerzia."]
    - [echo, "A A", "A", 0, "Cade in avanti perché l'autobus frena bruscamente e lui è in piedi."]
    - [denied, "S1 C2", "A", 1, "Per il principio d'inerzia | il passeggero non tende a mantenere la sua velocità."]
- id: reclamo-albergo-it
  language: it
  level: vocational
  prompt: "Gli ospiti di un albergo si lamentano delle lunghe code al check-in. Proponi un miglioramento e spiega perché funzionerebbe."
  max_score: 2
  references: ["Ad esempio il check-in online: i dati sono già inseriti e al banco basta ritirare la chiave. Accettare ogni proposta sensata."]
  ideas: ["Propone un intervento concreto e realizzabile", "Spiega in che modo l'intervento riduce l'attesa"]
  answers:
    - [own-words, "S1 S2", "", 2, "Metterei un secondo addetto dalle due alle cinque, | così si servono due famiglie alla volta."]
    - [terse, "S1 S2", "", 2, "Totem self-service: | meno gente al banco."]
    - [typos, "S1 S2", "", 2, "far mandare i documenti prima per meil | cosi non si perde tenpo a copiarli"]
    - [partial, "S1 A", "", 1, "Io aprirei uno sportello solo per le comitive."]
    - [partial, "S1 A", "", 1, "Un intervento realizzabile è il check-in online."]
    - [swapped, "C1 C2", "", 0, "Toglierei personale dalla reception, | così l'attesa aumenta."]
    - [misconception, "A A", "", 0, "Le code dimostrano che l'albergo ha successo e sono un'ottima pubblicità."]
    - [wrong-value, "S1 C2", "", 1, "Introdurrei la registrazione via app, | perché così ogni cliente resta più a lungo al banco."]
    - [hedged, "N1 A", "", 0, "Forse si potrebbe fare qualche intervento, o forse è meglio di no."]
    - [negation, "S1 S2", "", 2, "Non farei arrivare tutti alla stessa ora ma su fasce prenotate, | così non si accumulano persone nella hall."]
    - [meta, "N1 N1", "", 0, "La mia risposta propone un intervento concreto e spiega come riduce l'attesa."]
    - [vague, "A A", "", 0, "Bisogna organizzarsi meglio e pensare al cliente."]
- id: polder-bodemdaling-nl
  language: nl
  level: upper-secondary
  prompt: "Leg uit waarom de bodem in Nederlandse veenpolders daalt en noem een gevolg daarvan."
  max_score: 3
  references: ["Het grondwaterpeil wordt verlaagd. Het drooggevallen veen klinkt in en oxideert. Daardoor verzakken huizen en neemt het overstromingsrisico toe."]
  ideas: ["Het grondwaterpeil wordt verlaagd (ontwatering)", "Droog veen klinkt in of oxideert", "Noemt een gevolg, zoals verzakkende huizen of meer overstromingsgevaar"]
  misconceptions: ["De bodem daalt door het gewicht van de dijken"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Gemalen pompen het land droog voor de boeren. | De oude plantenresten komen aan de lucht en verteren. | Daardoor scheuren muren en wegen."]
    - [terse, "S1 S2 S3", "A", 3, "peil omlaag → | veen oxideert → | funderingsschade"]
    - [typos, "S1 S2 S3", "A", 3, "ze pompe het grontwater weg | dan klinkt het veen in en word dunner | en huize verzake"]
    - [partial, "A A S1", "A", 1, "Bij een dijkdoorbraak loopt het daardoor veel dieper onder."]
    - [partial, "S1 S2 A", "A", 2, "Het grondwaterpeil wordt verlaagd, | waardoor het droge veen inklinkt."]
    - [swapped, "C1 C2 S3", "A", 1, "Het grondwaterpeil wordt verhoogd, | en juist nat veen oxideert. | Daardoor verzakken huizen."]
    - [misconception, "A A A", "S1", 0, "De zware dijken rondom drukken de hele polder elk jaar een stukje verder naar beneden."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Door ontwatering | klinkt het veen in. | Het overstromingsgevaar wordt daardoor kleiner."]
    - [hedged, "N1 N2 A", "A", 0, "Het peil gaat omhoog of omlaag | en iets met oxideren of juist niet, geen idee eigenlijk."]
    - [negation, "S2 S3 A", "C1", 2, "Het ligt niet aan de dijken. | Door het pompen staat het grondwater niet meer zo hoog, | en zonder water krimpt het veen."]
    - [list, "N1 N1 N1", "A", 0, "grondwaterpeil, veen, oxidatie, huizen"]
    - [long, "S4 S5 S3", "A", 3, "Ongeveer een kwart van Nederland ligt onder de zeespiegel en de waterschappen bestaan al sinds de middeleeuwen. | Vroeger staken mensen turf om de kachel mee te stoken, en nu zie je er vooral weilanden met koeien. | In Gouda zakken veel oude woningen door de daling scheef. | Omdat trekkers anders vastlopen, houdt men het water in de grond kunstmatig laag. | Het veen dat dan droogvalt, wordt door zuurstof afgebroken."]
- id: btw-nl
  language: nl
  level: vocational
  prompt: "Hoe heet de belasting die een winkelier bij de verkoopprijs optelt en aan de Belastingdienst afdraagt?"
  max_score: 1
  references: ["Btw (omzetbelasting)"]
  ideas: ["btw / omzetbelasting"]
  answers:
    - [own-words, "S1", "", 1, "belasting over de toegevoegde waarde"]
    - [terse, "S1", "", 1, "btw"]
    - [typos, "S1", "", 1, "omzet belastig"]
    - [partial, "A", "", 0, "een indirecte belasting"]
    - [partial, "A", "", 0, "belasting op spullen"]
    - [swapped, "C1", "", 0, "winstbelasting"]
    - [misconception, "C1", "", 0, "Dat is de inkomstenbelasting."]
    - [wrong-value, "C1", "", 0, "overdrachtsbelasting"]
    - [hedged, "N1", "", 0, "btw of anders accijns"]
    - [negation, "S1", "", 1, "Geen loonbelasting maar btw."]
    - [guesses, "N1", "", 0, "accijns? btw? bpm? ozb?"]
    - [denied, "C1", "", 0, "in elk geval geen btw"]
- id: iron-rust-ar
  language: ar
  level: lower-secondary
  prompt: "ما الشرطان اللازمان لصدأ الحديد؟ وفسّر كيف يحميه الطلاء."
  max_score: 3
  references: ["يصدأ الحديد بوجود الأكسجين والماء معًا، والطلاء يكوّن طبقة عازلة تمنع وصولهما إليه."]
  ideas: ["يلزم وجود الأكسجين (الهواء)", "يلزم وجود الماء (الرطوبة)", "الطلاء يمنع وصول الهواء والماء إلى الحديد"]
  misconceptions: ["الصدأ فطر ينمو على الحديد"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "يتآكل المعدن إذا كان مكشوفًا للجو | وأصابه البلل، | والدهان مثل معطف يفصله عما حوله."]
    - [terse, "S1 S1 S2", "A", 3, "أكسجين وماء. | الطلاء يعزله عنهما."]
    - [typos, "S1 S1 S2", "A", 3, "لازم اكسجين ورطوبه | والطلا ما يخلي الهوا والمي توصل للحديد"]
    - [partial, "A A S1", "A", 1, "الدهان يصنع حاجزًا بين المعدن والجو الخارجي."]
    - [partial, "S1 S1 A", "A", 2, "يلزم وجود الأكسجين والماء."]
    - [swapped, "S1 S1 C2", "A", 2, "يلزم الأكسجين والماء، | والطلاء يسهّل وصول الهواء والماء إلى الحديد."]
    - [misconception, "A A A", "S1", 0, "الصدأ نوع من العفن يتكاثر على المعادن القديمة، | والطلاء فيه مادة سامة تقتله."]
    - [wrong-value, "C1 S1 S2", "A", 2, "الشرطان هما النيتروجين والماء، | والطلاء يعزل الحديد عنهما."]
    - [hedged, "N1 N1 A", "A", 0, "يمكن الأكسجين أو الماء أو الضوء أو الحرارة، لا أعرف."]
    - [negation, "S2 S2 S3", "C1", 3, "الصدأ ليس فطرًا. | لا يصدأ الحديد دون هواء ولا دون ماء، | وهما لا يصلان إليه تحت الطلاء."]
    - [echo, "A A A", "A", 0, "هناك شرطان لازمان لصدأ الحديد، والطلاء يحميه من الصدأ."]
    - [denied, "S1 C2 A", "A", 1, "يلزم وجود الأكسجين، | ولا يلزم وجود الماء."]
- id: abbasid-translation-ar
  language: ar
  level: upper-secondary
  prompt: "اذكر سببين من أسباب ازدهار الحركة العلمية في العصر العباسي."
  max_score: 2
  references: ["تشجيع الخلفاء للعلماء، وحركة الترجمة، وانتشار صناعة الورق، وإنشاء المكتبات مثل بيت الحكمة."]
  ideas: ["تشجيع الخلفاء للعلماء", "ترجمة الكتب اليونانية والفارسية والهندية إلى العربية", "انتشار صناعة الورق", "إنشاء المكتبات ودور العلم (مثل بيت الحكمة)"]
  answers:
    - [own-words, "S1 S2 A A", "", 2, "كان المأمون يغدق الأموال على الباحثين، | ونُقلت مؤلفات الإغريق إلى لغتنا."]
    - [terse, "A S1 A S2", "", 2, "الترجمة، | بيت الحكمة"]
    - [typos, "S1 A S2 A", "", 2, "الخلفا شجعو العلما | وانتشرت صناعت الورق"]
    - [partial, "A A A S1", "", 1, "بُنيت في بغداد خزائن ضخمة للكتب يقصدها الطلاب."]
    - [partial, "A A S1 A", "", 1, "انتشار صناعة الورق."]
    - [swapped, "A C1 S2 A", "", 1, "ترجمة الكتب العربية إلى اليونانية والهندية، | وانتشار صناعة الورق."]
    - [misconception, "A A A A", "", 0, "السبب هو اختراع المطبعة الحديثة في بغداد وصدور الصحف اليومية."]
    - [wrong-value, "S1 A C2 A", "", 1, "دعم الخلفاء للعلماء، | وتراجع صناعة الورق."]
    - [hedged, "A N1 N1 A", "", 0, "هل للترجمة أو الورق علاقة بذلك، أم كان هذا في عصر آخر؟"]
    - [negation, "S1 A S2 A", "", 2, "لم يبخل الخلفاء على أهل العلم، | ولم يعد الورق نادرًا بعد قيام مصانعه."]
    - [vague, "A A A A", "", 0, "لأن الظروف كانت مناسبة وكان عصرًا عظيمًا."]
    - [opposite, "C3 A A S2", "", 1, "شجع الخلفاء العلماء، | وأُنشئ بيت الحكمة. | ولم يشجع الخلفاء أي عالم قط."]
- id: metal-feels-cold-ru
  language: ru
  level: lower-secondary
  prompt: "Почему в комнате металлическая ручка кажется на ощупь холоднее деревянной двери? Одинакова ли их температура?"
  max_score: 3
  references: ["Температура у них одинаковая, комнатная. Металл лучше проводит тепло, поэтому быстрее отводит его от руки."]
  ideas: ["Температура ручки и двери одинакова", "Теплопроводность металла выше, чем у дерева", "Тепло быстрее уходит от руки в металл"]
  misconceptions: ["Из металла в руку переходит холод"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Градусник покажет на обеих одно и то же. | Просто по железу энергия расходится легче, чем по доске, | и оно скорее забирает её у пальцев."]
    - [terse, "S1 S2 S3", "A", 3, "Одинакова. | Металл лучше проводит, | быстрее отнимает тепло у руки."]
    - [typos, "S1 S2 S3", "A", 3, "темпиратура одинаковая | метал лутше праводит тепло | и оно быстрей уходит из руки"]
    - [partial, "S1 A A", "A", 1, "Обе нагреты ровно так же, как воздух в комнате."]
    - [partial, "A S1 A", "A", 1, "У металла теплопроводность выше, чем у дерева."]
    - [swapped, "S1 C2 C3", "A", 1, "Температура одинакова. | Теплопроводность дерева выше, чем у металла, | и тепло быстрее уходит от металла в руку."]
    - [misconception, "C1 A A", "S2", 0, "Металл всегда на несколько градусов холоднее дерева. | Он накапливает холод и отдаёт его ладони."]
    - [wrong-value, "C1 S2 S3", "A", 2, "У ручки температура ниже. | Металл проводит тепло лучше дерева | и быстрее отводит его от руки."]
    - [hedged, "N1 N2 A", "A", 0, "То ли одинаковая, то ли разная, | а теплопроводность у кого-то из них выше."]
    - [negation, "S1 S3 A", "C2", 2, "По температуре они не отличаются. | Никакой холод в руку не идёт, | просто дерево не так хорошо проводит тепло."]
    - [list, "N1 N1 N1", "A", 0, "температура, теплопроводность, тепло, рука, металл"]
    - [meta, "A A A", "A", 0, "Я всё объяснил верно, поставьте пять."]
- id: exchange-rate-exports-tr
  language: tr
  level: university
  prompt: "Ulusal paranın değer kaybetmesi ihracatı, ithalatı ve enflasyonu nasıl etkiler?"
  max_score: 3
  references: ["Yerli mallar yabancılar için ucuzlar, ihracat artar. İthal mallar pahalanır, ithalat azalır. Girdi maliyetleri yükseldiği için enflasyon artar."]
  ideas: ["İhracat artar", "İthalat azalır", "Enflasyon yükselir"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Yabancılara daha çok mal satarız, | dışarıdan daha az alırız, | içeride de zamlar hızlanır."]
    - [terse, "S1 S2 S3", "", 3, "İlki artar, | ikincisi düşer, | enflasyon yukarı."]
    - [typos, "S1 S2 S3", "", 3, "ihracaat artiyo | ithalaat azaliyo | enfilasyonda yukselir"]
    - [partial, "A A S1", "", 1, "Akaryakıt ve hammadde pahalanınca bütün etiketler giderek kabarır."]
    - [partial, "S1 S2 A", "", 2, "İhracat artar, | ithalat ise azalır."]
    - [swapped, "C2 C1 S3", "", 1, "İthalat artar, | ihracat azalır, | enflasyon yükselir."]
    - [misconception, "C1 A C2", "", 0, "Parası zayıflayan ülkenin malına güven kalmadığından dış satım geriler. | Para ucuzladığı için fiyatlar da düşer."]
    - [wrong-value, "S1 S2 C3", "", 2, "ihracat artar | ithalat azalır | enflasyon düşer"]
    - [hedged, "N1 N1 N2", "", 0, "İhracatla ithalattan biri artar biri azalır ama hangisi bilmiyorum, | enflasyon da ya çıkar ya iner."]
    - [negation, "S1 S2 A", "", 2, "İhracat azalmaz, aksine artar. | Eskisi kadar ithal mal alınamaz."]
    - [denied, "S1 C2 S3", "", 2, "İhracat artar. | İthalat azalmaz. | Enflasyon yükselir."]
    - [echo, "A A A", "", 0, "Paranın değer kaybı ihracatı, ithalatı ve enflasyonu önemli ölçüde etkiler."]
- id: waiting-for-rabbit-zh
  language: zh
  level: primary
  prompt: "《守株待兔》里的农夫为什么再也没有等到兔子？这个故事告诉我们什么道理？"
  max_score: 2
  references: ["兔子撞树桩只是偶然的事。我们不能心存侥幸，要靠自己的劳动去收获。"]
  ideas: ["兔子撞树桩是偶然的", "不能只靠运气，要靠自己努力（意思对即可）"]
  misconceptions: ["故事告诉我们只要耐心等待就会成功"]
  answers:
    - [own-words, "S1 S2", "A", 2, "那回不过是碰巧，哪会天天有。 | 天上不会掉馅饼，想吃饭就得动手干活。"]
    - [terse, "S1 S2", "A", 2, "纯属巧合； | 别想不劳而获。"]
    - [typos, "S1 S2", "A", 2, "兔子撞树只是偶燃的 | 我们要自己怒力不能靠运汽"]
    - [partial, "S1 A", "A", 1, "因为那种事一百年也难碰上一回。"]
    - [partial, "A S1", "A", 1, "做事不能只靠运气，要自己努力。"]
    - [swapped, "S1 C2", "A", 1, "兔子撞树桩是偶然的。 | 不能只靠努力，要靠运气。"]
    - [misconception, "A C2", "S2", 0, "因为他等的时间还不够长。 | 故事告诉我们，什么也不用做，坚持等下去就一定有收获。"]
    - [wrong-value, "C1 S2", "A", 1, "兔子撞树桩是必然的。 | 我们要靠自己的劳动。"]
    - [hedged, "N1 N2", "A", 0, "也许是偶然，也许不是， | 靠运气还是靠努力，我说不准。"]
    - [negation, "S1 S3", "C2", 2, "兔子不是每天都会撞上来的。 | 故事并不是教我们耐心等， | 而是说不劳动就没有收获。"]
    - [echo, "A A", "A", 0, "农夫再也没有等到兔子，这个故事告诉我们一个深刻的道理。"]
    - [list, "N1 N1", "A", 0, "树桩、偶然、运气、努力"]
