# Model-written and model-labelled. README.md in this folder gives the format.
- id: trois-ordres-fr
  language: fr
  level: lower-secondary
  prompt: "Expliquez pourquoi le tiers état est mécontent en 1789."
  max_score: 3
  references: ["Il paie l'essentiel des impôts alors que noblesse et clergé sont privilégiés. Il a peu de poids politique. Les mauvaises récoltes ont fait monter le prix du pain."]
  ideas: ["Le tiers état paie l'essentiel des impôts, contrairement aux privilégiés", "Il n'a presque pas de pouvoir politique", "Le prix du pain augmente (mauvaises récoltes)"]
  misconceptions: ["Le peuple se révolte contre Napoléon"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Les paysans et les bourgeois sont écrasés de taxes que les seigneurs évitent. | On décide de tout sans eux. | Et se nourrir devient ruineux, le blé ayant manqué."]
    - [terse, "S1 S2 S3", "A", 3, "seul à payer la taille, | pas son mot à dire, | pain trop cher"]
    - [typos, "S1 S2 S3", "A", 3, "il paye tout les impo et pas les noble | il a pa de pouvoir | et le pin coute de plus en plus chère"]
    - [partial, "A A S1", "A", 1, "La grêle a détruit les moissons et une miche coûte une fortune."]
    - [partial, "S1 S2 A", "A", 2, "Il paie l'essentiel des impôts | et n'a presque aucun pouvoir politique."]
    - [swapped, "C1 S2 S3", "A", 2, "Les privilégiés paient l'essentiel des impôts, contrairement au tiers état. | Celui-ci n'a presque pas de pouvoir politique | et le prix du pain augmente."]
    - [misconception, "A A A", "S1", 0, "Le peuple ne supporte plus la dictature de Napoléon, qui envoie tous les jeunes à la guerre."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Il porte presque toute la charge fiscale, | il est écarté du gouvernement | et le prix du pain s'effondre."]
    - [hedged, "N1 A N2", "A", 0, "C'est soit lui soit les nobles qui paient les impôts, | et le pain monte ou baisse, je sais plus."]
    - [negation, "S2 S3 A", "C1", 2, "Napoléon n'y est pour rien. | Les nobles ne paient presque rien alors que le peuple paie tout, | et il n'est jamais écouté pour faire les lois."]
    - [list, "N1 N1 N1", "A", 0, "impôts, privilèges, pouvoir, pain, récoltes"]
    - [echo, "A A A", "A", 0, "En 1789 le tiers état est très mécontent car il n'est pas content de sa situation."]
- id: saisons-inclinaison-fr
  language: fr
  level: primary
  prompt: "Pourquoi fait-il plus chaud en été qu'en hiver en France ?"
  max_score: 3
  references: ["L'axe de la Terre est incliné. En été, les rayons du Soleil arrivent plus droit et les journées sont plus longues."]
  ideas: ["L'axe de la Terre est incliné", "En été, les rayons arrivent plus à la verticale (Soleil plus haut)", "Les journées sont plus longues en été"]
  misconceptions: ["La Terre est plus proche du Soleil en été"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Notre planète tourne de travers, comme une toupie penchée. | En juillet la lumière nous tombe presque sur la tête | et la nuit vient bien plus tard."]
    - [terse, "S1 S2 S3", "A", 3, "Terre penchée, | soleil plus haut, | jours plus longs"]
    - [typos, "S1 S2 S3", "A", 3, "parske la tère est panché | les réyon arive plus droit | et le jour dure plus lontan"]
    - [partial, "A A S1", "A", 1, "Le soleil se lève tôt et se couche tard alors il a le temps de chauffer."]
    - [partial, "S1 A A", "A", 1, "Parce que l'axe de la Terre est incliné."]
    - [swapped, "S1 C2 C3", "A", 1, "L'axe de la Terre est incliné. | Les rayons arrivent plus à la verticale en hiver | et les journées sont plus longues en hiver."]
    - [misconception, "A A A", "S1", 0, "En été notre planète passe tout près du Soleil, c'est comme quand on s'approche d'un radiateur."]
    - [wrong-value, "C1 S2 S3", "A", 2, "L'axe de la Terre est tout droit. | L'été le Soleil monte plus haut | et il fait jour plus longtemps."]
    - [hedged, "N1 A N2", "A", 0, "Peut-être l'axe penché ou peut-être les nuages, | ou les jours plus longs ou plus courts."]
    - [negation, "S2 S3 A", "C1", 2, "Ce n'est pas parce qu'on est plus près du Soleil. | L'axe de la Terre n'est pas droit, | donc en été les rayons ne sont pas aussi rasants."]
    - [vague, "A A A", "A", 0, "C'est à cause du Soleil et des saisons qui changent."]
    - [opposite, "S1 A C3", "A", 1, "La Terre est inclinée. | En été les jours sont plus longs. | Ils sont plus courts en été qu'en hiver."]
- id: figure-hyperbole-fr
  language: fr
  level: lower-secondary
  prompt: "Quelle figure de style reconnaissez-vous dans « Je meurs de faim, je pourrais avaler un bœuf » ?"
  max_score: 1
  references: ["Une hyperbole."]
  ideas: ["Hyperbole (accepter : exagération)"]
  answers:
    - [own-words, "S1", "", 1, "Une tournure qui exagère énormément."]
    - [terse, "S1", "", 1, "hyperbole"]
    - [typos, "S1", "", 1, "une iperbolle"]
    - [partial, "A", "", 0, "une expression imagée"]
    - [partial, "S1", "", 1, "une exagération"]
    - [swapped, "C1", "", 0, "une atténuation, une litote"]
    - [misconception, "C1", "", 0, "Une personnification, à cause du bœuf."]
    - [wrong-value, "C1", "", 0, "une parabole"]
    - [hedged, "N1", "", 0, "hyperbole ou bien euphémisme"]
    - [negation, "S1", "", 1, "Pas une comparaison mais une hyperbole."]
    - [guesses, "N1", "", 0, "métaphore, anaphore, hyperbole, oxymore"]
    - [denied, "C1", "", 0, "Ce n'est pas une hyperbole."]
- id: debit-perfusion-fr
  language: fr
  level: university
  prompt: "Prescription : 500 mL de NaCl 0,9 % en 4 heures (1 mL = 20 gouttes). Calculez le débit en mL/h puis en gouttes par minute."
  max_score: 2
  references: ["500 / 4 = 125 mL/h. 10 000 gouttes / 240 min = 41,7, soit 42 gouttes/min."]
  ideas: ["Le débit est de 125 mL/h", "Environ 42 gouttes/min (accepter 41,7)"]
  answers:
    - [own-words, "S1 S2", "", 2, "Il doit passer cent vingt-cinq millilitres chaque heure, | je règle donc la molette sur quarante-deux gouttes à la minute."]
    - [terse, "S1 S2", "", 2, "125 mL/h ; | 42 gttes/min"]
    - [typos, "S1 S2", "", 2, "sa fait 125 ml par heur | et 41,7 goute par minutes"]
    - [partial, "A S1", "", 1, "10 000 divisé par 240, j'arrondis à 42 par minute."]
    - [partial, "S1 A", "", 1, "Le débit est de 125 mL/h."]
    - [swapped, "C1 C2", "", 0, "Le débit est de 42 mL/h, | soit environ 125 gouttes/min."]
    - [misconception, "C1 C2", "", 0, "On multiplie le volume par la durée, ce qui donne 2 000 mL/h, | puis on divise par 20 : 100 gouttes/min."]
    - [wrong-value, "S1 C2", "", 1, "125 mL/h, | soit environ 24 gouttes/min."]
    - [hedged, "N1 N2", "", 0, "125 ou 250 mL/h, | 42 ou 83 gouttes, j'hésite"]
    - [negation, "S1 S2", "", 2, "Pas besoin de pompe : 125 mL/h. | On ne peut pas compter 41,7 gouttes, donc 42 par minute."]
    - [vague, "A A", "", 0, "Il faut faire un produit en croix avec le volume et le temps."]
    - [half-truth, "S1 A", "", 1.5, "125 mL/h, | donc 2 500 gouttes par heure, à convertir en minutes."]
- id: signes-avc-fr
  language: fr
  level: vocational
  prompt: "Citez deux signes qui doivent faire suspecter un AVC chez un résident."
  max_score: 2
  references: ["Déformation du visage, faiblesse d'un côté, troubles de la parole, trouble visuel ou perte d'équilibre, d'apparition brutale. Appeler le 15."]
  ideas: ["Asymétrie du visage", "Faiblesse ou paralysie d'un côté du corps", "Troubles de la parole", "Trouble soudain de la vision", "Perte brutale de l'équilibre"]
  answers:
    - [own-words, "S1 A S2 A A", "", 2, "Un coin de sa bouche tombe | et il bafouille, on ne comprend plus ses mots."]
    - [terse, "A S1 S2 A A", "", 2, "hémiplégie, | aphasie"]
    - [typos, "S1 A A S2 A", "", 2, "le visaje de traver | il voi flou tout dun cou"]
    - [partial, "A A A A S1", "", 1, "D'une seconde à l'autre il titube comme s'il avait bu."]
    - [partial, "A S1 A A A", "", 1, "Une faiblesse d'un côté du corps."]
    - [swapped, "C1 C2 A A A", "", 0, "Un visage bien symétrique | et une force accrue d'un côté du corps."]
    - [misconception, "A A A A A", "", 0, "Une douleur qui serre la poitrine et des sueurs, car l'AVC est une artère du cœur qui se bouche."]
    - [wrong-value, "A A S1 C2 A", "", 1, "Des troubles de la parole | et une vision qui baisse lentement sur plusieurs années."]
    - [hedged, "A A N1 N1 A", "", 0, "La parole ou la vue seraient touchées, à moins que ce soit pour une autre maladie, aucune idée."]
    - [negation, "A S1 S2 A A", "", 2, "Il n'arrive plus à lever le bras gauche | et ne peut plus articuler."]
    - [meta, "A A A A A", "", 0, "Les deux signes attendus figurent dans mon cours, merci de compter les points."]
    - [long, "S4 A S5 A A", "", 2, "Pendant mon stage en EHPAD, on nous a répété que chaque minute compte et qu'il faut noter l'heure. | On prévient l'infirmière, on appelle le 15 et on ne donne rien à boire ni à manger. | L'hypertension, le tabac et l'âge sont des facteurs de risque importants. | Pour vérifier, je demande à la personne de sourire et je regarde si une moitié de la figure reste figée. | Des phrases soudain incompréhensibles m'alertent aussi."]
- id: externalite-taxe-fr
  language: fr
  level: upper-secondary
  prompt: "Pourquoi la pollution d'une usine est-elle une externalité négative, et comment une taxe peut-elle la corriger ?"
  max_score: 3
  references: ["Elle nuit à des tiers sans compensation monétaire. La taxe internalise ce coût, ce qui incite l'entreprise à moins polluer."]
  ideas: ["L'activité de l'usine nuit à des tiers", "Ce dommage n'est pas compensé (pas pris en compte dans le prix)", "Montre que la taxe renchérit la pollution et incite à la réduire"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Les riverains tombent malades à cause des fumées | et personne ne les dédommage. | Si chaque tonne rejetée lui est facturée, le patron a intérêt à poser des filtres."]
    - [terse, "S1 S2 S3", "", 3, "Nuit à autrui, | sans contrepartie. | Taxe → polluer coûte → on pollue moins."]
    - [typos, "S1 S2 S3", "", 3, "sa fait du tord au voisins | et lusine paye rien pour sa | avec la taxe sa lui coute donc elle polu moin"]
    - [partial, "A A S1", "", 1, "Touchée au portefeuille, la firme va limiter ses rejets."]
    - [partial, "S1 S2 A", "", 2, "L'usine nuit à des tiers | et ce dommage n'est pas pris en compte dans le prix."]
    - [swapped, "C1 A S2", "", 1, "Ce sont des tiers qui nuisent à l'activité de l'usine. | La taxe renchérit la pollution et incite à la réduire."]
    - [misconception, "A A A", "", 0, "On parle d'externalité parce que l'usine externalise sa production à l'étranger. | La taxe douanière la fait revenir en France."]
    - [wrong-value, "S1 S2 C3", "", 2, "Les habitants subissent un préjudice | sans être indemnisés. | La taxe rend la pollution moins coûteuse pour l'entreprise."]
    - [hedged, "N1 A N2", "", 0, "Ça nuit ou ça profite à des tiers, au choix, | et la taxe fait monter ou baisser la pollution."]
    - [negation, "S1 S2 S3", "", 3, "Des gens qui n'ont rien demandé en souffrent | et ne touchent pas un centime. | Avec la taxe, polluer n'est plus gratuit, donc elle ne pollue plus autant."]
    - [denied, "S1 S2 C3", "", 2, "L'usine nuit à des tiers | sans compensation. | La taxe n'incite pas à réduire la pollution."]
    - [list, "N1 N1 N1", "", 0, "tiers, dommage, compensation, prix, taxe, incitation"]
- id: sartre-condamne-libre-fr
  language: fr
  level: upper-secondary
  prompt: "Comment comprenez-vous la formule de Sartre « l'homme est condamné à être libre » ? Illustrez votre propos."
  max_score: 3
  references: ["On ne peut pas échapper au choix : s'abstenir, c'est encore choisir. Nous sommes donc sans excuse. Ainsi, celui qui se tait devant une injustice en répond. (Toute illustration pertinente convient.)"]
  ideas: ["On ne peut pas éviter de choisir", "Fait le lien avec la responsabilité", "Propose un exemple concret pertinent"]
  misconceptions: ["Être libre signifie pouvoir obtenir tout ce que l'on désire"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Même rester les bras croisés est une décision. | Il faut donc assumer sans accuser le destin. | Si je laisse mes parents remplir mes vœux d'orientation, c'est encore moi qui l'ai voulu."]
    - [terse, "S1 S2 S3", "A", 3, "Choix inévitable, | donc aucune excuse. | Ex. : s'abstenir à une élection."]
    - [typos, "S1 S2 A", "A", 2, "on est toujour obliger de choisir | du cou on est responssable de ce quon fais"]
    - [partial, "A S1 A", "A", 1, "Tout le poids de nos actes repose sur nos épaules."]
    - [partial, "S1 A S2", "A", 2, "On ne peut pas éviter de choisir. | Par exemple, un soldat qui reçoit un ordre doit obéir ou déserter."]
    - [swapped, "C1 C2 A", "A", 0, "On peut toujours éviter de choisir, | et la responsabilité de nos actes revient aux autres."]
    - [misconception, "A A A", "S1", 0, "Sartre célèbre une liberté totale : l'homme libre est celui qui parvient à satisfaire chacune de ses envies."]
    - [wrong-value, "S1 C2 A", "A", 1, "Nous sommes forcés de faire des choix, | ce qui nous décharge de toute responsabilité."]
    - [hedged, "N1 N2 A", "A", 0, "Est-ce qu'on est obligé de choisir ? | Est-on responsable ? Difficile à dire."]
    - [negation, "S2 S3 A", "C1", 2, "Il ne s'agit pas d'avoir tout ce qu'on veut. | Ne pas choisir n'est pas possible, | et nul autre que moi ne répond de ma vie."]
    - [meta, "N1 N1 N1", "A", 0, "Nous aborderons le choix, puis la responsabilité, avant de proposer un exemple concret pertinent."]
    - [echo, "A A A", "A", 0, "Sartre veut dire que la liberté est une condamnation pour l'homme."]
- id: hachage-mot-de-passe-fr
  language: fr
  level: upper-secondary
  prompt: "Pourquoi un site doit-il stocker l'empreinte (le haché) d'un mot de passe plutôt que le mot de passe ? Comment vérifie-t-il alors la connexion ?"
  max_score: 3
  references: ["Le hachage est à sens unique : en cas de fuite, les mots de passe ne sont pas lisibles. À la connexion, on hache la saisie et on compare les empreintes. On ajoute aussi un sel."]
  ideas: ["Le hachage n'est pas réversible", "En cas de fuite de la base, les mots de passe ne sont pas révélés", "Le site hache la saisie et compare les deux empreintes"]
  misconceptions: ["Le serveur déchiffre l'empreinte avec une clé"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Impossible de refaire le calcul à l'envers, | donc un voleur de fichiers ne récupère que du charabia. | Ce que je tape passe dans la même moulinette et les résultats doivent coïncider."]
    - [terse, "S1 S2 S3", "A", 3, "Sens unique ; | base volée = mdp illisibles ; | teste hash(saisie) == hash stocké."]
    - [typos, "S1 S2 S3", "A", 3, "on peu pas revenir en ariere | si la base fuite on voi pas les mot de passe | il hash ce quon tape et il compar"]
    - [partial, "A S1 A", "A", 1, "Comme ça, même si le serveur est cambriolé, nos codes restent secrets."]
    - [partial, "S1 A S2", "A", 2, "Le hachage est irréversible. | Le site hache la saisie puis compare les empreintes."]
    - [swapped, "C1 S2 C3", "A", 1, "Le hachage est réversible. | En cas de fuite, les mots de passe ne sont pas révélés. | Le site compare la saisie en clair directement à l'empreinte."]
    - [misconception, "C1 A C2", "S1", 0, "Grâce à sa clé secrète, le serveur retransforme l'empreinte en mot de passe, | puis compare les deux mots de passe en clair."]
    - [wrong-value, "S1 S2 C3", "A", 2, "C'est à sens unique, | une fuite ne dévoile donc pas les mots de passe. | Pour vérifier, le site hache l'adresse mail et la compare à l'empreinte."]
    - [hedged, "N1 A N2", "N2", 0, "Réversible ou pas, je ne saurais dire. | Il déchiffre ou il compare des empreintes, l'un des deux."]
    - [negation, "S2 A S3", "C1", 2, "Le serveur ne déchiffre rien, | on ne peut pas remonter au mot de passe. | Il recalcule l'empreinte de la saisie et refuse si ce n'est pas la même."]
    - [vague, "A A A", "A", 0, "C'est plus sécurisé et le site fait ses vérifications."]
    - [fragment, "S1 A A", "A", 1, "car fonction à sens unique, et ensuite le"]
- id: decongelation-poulet-fr
  language: fr
  level: vocational
  prompt: "Peut-on décongeler un poulet sur le plan de travail pendant la nuit ? Justifiez et indiquez la bonne pratique."
  max_score: 3
  references: ["Non. À température ambiante, les bactéries se multiplient vite. On décongèle en enceinte réfrigérée, entre 0 et 4 °C."]
  ideas: ["Non, il ne faut pas le faire", "Les bactéries se multiplient à température ambiante", "Décongeler au réfrigérateur (0 à 4 °C)"]
  misconceptions: ["La congélation tue tous les microbes"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "C'est interdit. | Dans la tiédeur de la cuisine, les salmonelles pullulent. | On le descend la veille en chambre froide positive."]
    - [terse, "S1 S2 S3", "A", 3, "Non : | prolifération microbienne. | Au frigo."]
    - [typos, "S1 S2 S3", "A", 3, "non faut pa | les bacteri se dévelope dans la piece chaude | fo le metre au frigo"]
    - [partial, "S1 A S2", "A", 2, "Surtout pas, | le chef nous le fait toujours dégeler en armoire froide à 3 degrés."]
    - [partial, "S1 S2 A", "A", 2, "Non, | car les bactéries se multiplient à température ambiante."]
    - [swapped, "C1 C2 C3", "A", 0, "Oui, il faut le faire. | Les bactéries se multiplient au réfrigérateur et pas à température ambiante, | donc on décongèle hors du réfrigérateur."]
    - [misconception, "C1 C3 A", "S2", 0, "Oui, sans problème : | le passage à −18 °C a stérilisé la viande, | plus aucune bactérie ne peut s'y développer."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Non, | les germes prolifèrent à l'air ambiant. | On décongèle dans une enceinte à 15 °C."]
    - [hedged, "N1 A N2", "A", 0, "Oui et non, | frigo ou four ou dehors, faudrait demander au chef."]
    - [negation, "S1 S3 A", "C2", 2, "Jamais. | Le froid ne tue pas tous les microbes, | et dans la pièce rien ne les empêche de se reproduire."]
    - [opposite, "C3 S2 A", "A", 1, "Non, | les bactéries se multiplient dans la chaleur de la pièce. | Donc oui, on peut le laisser dehors toute la nuit."]
    - [half-truth, "S1 A A", "A", 1.5, "Non, | il va s'abîmer, mieux vaut un endroit un peu plus frais."]
- id: eau-de-chaux-fr
  language: fr
  level: upper-secondary
  prompt: "Quel gaz trouble l'eau de chaux ?"
  max_score: 1
  references: ["Le dioxyde de carbone, CO2."]
  ideas: ["Le dioxyde de carbone trouble l'eau de chaux"]
  answers:
    - [own-words, "S1", "", 1, "C'est le gaz carbonique."]
    - [terse, "S1", "", 1, "CO2"]
    - [typos, "S1", "", 1, "dioxide de carbonne"]
    - [partial, "A", "", 0, "un gaz qu'on expire"]
    - [partial, "A", "", 0, "le dioxyde"]
    - [swapped, "C1", "", 0, "Le dioxygène trouble l'eau de chaux."]
    - [misconception, "C1", "", 0, "La vapeur d'eau, par condensation."]
    - [wrong-value, "C1", "", 0, "le monoxyde de carbone"]
    - [hedged, "N1", "", 0, "CO2 ou O2, au pif"]
    - [negation, "S1", "", 1, "Le CO2, pas le dihydrogène."]
    - [denied, "C1", "", 0, "pas le dioxyde de carbone"]
    - [fragment, "S1", "", 1, "dioxyde de carbone je pense"]
