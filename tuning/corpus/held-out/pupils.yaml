# Model-written and model-labelled. ../README.md gives the format.
- id: pupils-monasteries-closed
  language: en
  level: lower-secondary
  prompt: "Explain why Henry VIII closed the monasteries."
  max_score: 3
  references: ["Henry wanted the monasteries' wealth to pay for wars. Many monks stayed loyal to the Pope rather than to him, and his inspectors reported that monks were breaking their vows."]
  ideas: ["He wanted their wealth / land", "Many monks were still loyal to the Pope", "Reports said that monks were breaking their vows"]
  misconceptions: ["Henry had stopped believing in God"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "he was skint and wanted there gold | and the monks still took the popes side | and cromwells men said they were gambling and not keeping there promises to god"]
    - [typos, "S3 S2 S1", "A", 3, "inspecters said munks broke there vows. | alot still obayed the pope. | also he cud take the land and sell it"]
    - [negation, "S2 S3 S4", "C1", 3, "he did still belive in god | he just needed there money | plus they wouldnt stop following the pope | and he got told they werent sticking to the monk rules"]
    - [partial, "S1 A A", "A", 1, "to get there money so he could fight france and build ships and palaces"]
    - [partial, "A S1 A", "A", 1, "becuase the monks listend to the pope not him | and that made him realy angry"]
    - [partial, "S2 A S1", "A", 2, "a report came back that monks had secret wifes wich they vowed not to | and he wanted all the silver"]
    - [partial, "A S2 S3", "A", 2, "he shut them from 1536 | most monks stayed on the popes team | and his spys said they were braking vows"]
    - [swapped, "S2 C1 A", "A", 1, "the monks were all loyal to henry and had turned against the pope | and he wanted there land"]
    - [misconception, "A A A", "S1", 0, "henry didnt beleive in god anymore so he thought monks and monastries were pointless"]
    - [salad, "N1 N1 N1", "A", 0, "pope wealth vows monks land reports"]
- id: pupils-wave-types
  language: en
  level: upper-secondary
  prompt: "Compare constructive and destructive waves."
  max_score: 4
  references: ["Constructive waves are low, with a swash stronger than the backwash, so they build up the beach. Destructive waves are taller and more frequent, with a stronger backwash."]
  ideas: ["Constructive waves have a stronger swash than backwash", "Destructive waves have a stronger backwash than swash", "Destructive waves are taller", "Destructive waves break more often"]
  misconceptions: ["Destructive waves are caused by earthquakes"]
  answers:
    - [run-on, "S1 S2 S3 S4", "A", 4, "constructive push up the beach harder than they pull back | but destructive pull back harder than they push | and there higher | and you get more of them a minute"]
    - [typos, "S4 S3 S1 S2", "A", 4, "distructive = tall, | more frequant, | weak swash strong backwash. | construtive = low, strong swash weak backwash"]
    - [own-words, "S3 S4 S1 S2", "A", 4, "constructive ones arent as high | and dont come as often. | there swash beats the backwash | its the other way round for destructive"]
    - [partial, "S1 A A A", "A", 1, "constructive waves have a big swash and only a little backwash so sand gets left on the beach"]
    - [partial, "A A S1 A", "A", 1, "destructive are way taller | you see them in winter storms"]
    - [partial, "S2 S1 A A", "A", 2, "in destructive the backwash is stronger then the swash | in constructive the swash is stronger"]
    - [partial, "A A A S1", "A", 1, "destructive break like 14 times a min constructive only 7 | both are made by wind"]
    - [swapped, "C1 C2 S3 A", "A", 1, "constructive waves have a stronger backwash than swash | destructive have a stronger swash than backwash | and are taller"]
    - [misconception, "A A A A", "S1", 0, "destructive waves come from earthquakes under the sea and constructive waves are just the normal ones"]
    - [hedged, "N1 N1 N2 A", "A", 0, "one has a stronger swash and one has stronger backwash i forgot wich | and one might be taller"]
- id: pupils-five-ks
  language: en
  level: lower-secondary
  prompt: "List the five Ks worn by Khalsa Sikhs. You may use English or Punjabi words."
  max_score: 5
  references: ["Kesh (uncut hair), kangha (a wooden comb), kara (a steel bracelet), kirpan (a small sword) and kachera (cotton undershorts)."]
  ideas: ["Kesh / uncut hair", "Kangha / a wooden comb", "Kara / a steel bracelet", "Kirpan / a small sword", "Kachera / cotton undershorts"]
  misconceptions: ["The turban is one of the five Ks"]
  answers:
    - [run-on, "S1 S2 S3 S4 S5", "A", 5, "they never cut there hair | and they have a comb | and a metal bangle | and a little sword | and special shorts underneath"]
    - [typos, "S3 S5 S2 S1 S4", "A", 5, "kirpaan | karra | kesh | kachhera | kanga"]
    - [negation, "S5 S4 S3 S2 S1", "C6", 5, "cotten underwear, | dagger, | braclet, | wood comb, | hair thats not cut | (the turban dosnt count)"]
    - [partial, "A A S2 S1 A", "A", 2, "the sword | the braclet | cant remeber the rest"]
    - [partial, "S1 S2 A A A", "A", 2, "kesh wich is not cutting your hair | and kangha to keep it tidy"]
    - [partial, "S4 A S1 S2 S3", "A", 4, "kara | kirpan | the shorts | uncut hair"]
    - [partial, "A S1 A A S2", "A", 2, "a small comb | and white under shorts there for being clean and modest"]
    - [swapped, "S1 S2 C3 C4 A", "A", 2, "kesh is uncut hair | kangha is the comb | kara is the small sword | kirpan is the steel bracelet"]
    - [misconception, "A A A S2 A", "S1", 1, "the first k is the turban | then theres the sword"]
    - [off-topic, "A A A A A", "A", 0, "khalsa sikhs go to the gurdwara and evryone gets free food in the langar"]
- id: pupils-straight-line-graph
  language: en
  level: upper-secondary
  prompt: "Describe the graph of y = 3x - 2."
  max_score: 3
  references: ["It is a straight line with gradient 3 that crosses the y-axis at (0, -2)."]
  ideas: ["States that it is a straight line", "The gradient is 3", "Crosses the y-axis at -2"]
  misconceptions: ["The graph passes through the origin"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "its straight | and goes up 3 for evry 1 across | and it cuts the y axis at minus 2"]
    - [typos, "S3 S2 S1", "A", 3, "y intersept -2 | gradiant 3 | strait line"]
    - [negation, "S1 S4 S3", "C2", 3, "its linear no curves | dosent go thru the origin | it goes thru (0,-2) | slope is 3"]
    - [partial, "S1 A A", "A", 1, "a stright line going diagonal"]
    - [partial, "A S1 A", "A", 1, "gradient is 3 because thats the number infront of x"]
    - [partial, "S1 A S2", "C2", 2, "its a straight line | that hits the y axis 2 below zero"]
    - [partial, "A A S1", "C1", 1, "when x is 0 y is -2 so thats were it crosses"]
    - [swapped, "S1 C2 C3", "C3", 1, "straight line | the gradient is -2 | and it crosses the y axis at 3"]
    - [misconception, "S1 A C2", "S2", 1, "its a straight line | and it crosses the y axis at 0,0 like they all do"]
    - [hedged, "N1 N2 N2", "A", 0, "could be straight or curved | the 3 or the -2 is the gradient and the other is were it crosses idk"]
- id: pupils-scrooge-changes
  language: en
  level: upper-secondary
  prompt: "Describe how Scrooge changes between the start and the end of A Christmas Carol."
  max_score: 4
  references: ["At first Scrooge is a miser who scorns Christmas. By the end he gives generously and has made up with his nephew Fred."]
  ideas: ["At the start he is mean with money", "At the start he hates Christmas", "By the end he gives generously to others", "By the end he makes up with his nephew Fred"]
  misconceptions: ["He changes because Tiny Tim really dies"]
  answers:
    - [run-on, "S1 S2 S3 S4", "A", 4, "first hes so tight he wont pay for coal | and he cant stand xmas | but after the ghosts he gives loads to charity | and goes round his nephews and there freinds again"]
    - [typos, "S2 S1 S4 S3", "A", 4, "begining - hates chrismas, | a mizer. | end - says sorry to fred and joins his party, | genrous to the poor"]
    - [own-words, "S3 S4 S1 S2", "A", 4, "he ends up buying the cratchits a huge turkey and giving bob a raise | and patches things up with fred. | before he never spent a penny on anyone | and thought christmas was rubbish"]
    - [partial, "A S1 A A", "A", 1, "at first he hates christmas and says bah humbug | then 3 ghosts come and he loves it"]
    - [partial, "S1 A S2 A", "A", 2, "goes from stingy | to giving his money away"]
    - [partial, "A A A S2", "A", 1, "dickens shows he isnt lonely at the end | becuase he goes to freds for dinner and they make up"]
    - [partial, "A S1 S2 A", "A", 2, "in stave 1 he dispises christmas | in stave 5 hes handing out money and food to people"]
    - [swapped, "C1 C2 C3 A", "A", 0, "at the start he gives generously to others | and loves christmas | but by the end he is mean with money and hates it"]
    - [misconception, "A A S2 A", "S1", 1, "tiny tim dies for real and scrooge feels so guilty he changes | and gives lots of money to the poor"]
    - [off-topic, "A A A A", "A", 0, "dickens wrote it in 1843 to show how poor people had no money at christmas in victorian times"]
- id: pupils-cigarette-smoke
  language: en
  level: lower-secondary
  prompt: "Describe the harm done by each of three substances in cigarette smoke."
  max_score: 3
  references: ["Nicotine is addictive, tar causes lung cancer and carbon monoxide reduces the amount of oxygen the blood can carry."]
  ideas: ["Nicotine causes addiction to smoking", "Tar causes (lung) cancer", "Carbon monoxide reduces the oxygen carried by the blood"]
  misconceptions: ["The filter removes all the harmful substances"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "nicotine gets you hooked | and tar gives you cancer | and carbon monoxide takes the oxygens place in your red blood cells"]
    - [typos, "S3 S2 S1", "A", 3, "carbon monoxside less oxegen in blood | tar lung canser | nicoteen adictive"]
    - [negation, "S3 S2 S4", "C1", 3, "the filter dosnt stop it all. | tar can give u cancerous tumors, | u cant quit cos of the nicotine | and CO means ur blood cant carry as much O2"]
    - [partial, "S1 A A", "A", 1, "nicotine makes you crave more and you cant stop | also your breath stinks"]
    - [partial, "A S1 A", "A", 1, "tar is black and sticky and it gos in your lungs and causes cancer"]
    - [partial, "S2 A S1", "A", 2, "carbon monoxide stops blood carrying enough oxygen | nicotine is addictive | tar stains your teeth"]
    - [partial, "A S2 S3", "A", 2, "nicotine speeds up your heart | tar causes cancer | carbon monoxide lowers your blood oxygen"]
    - [swapped, "C1 C2 S3", "A", 1, "its the tar that causes the addiction | and the nicotine is the one that causes lung cancer | carbon monoxide reduces oxygen in the blood"]
    - [misconception, "C1 C1 C1", "S1", 0, "nicotine tar and carbon monoxide dont do anything to you now because the filter takes all the bad stuff out"]
    - [salad, "N1 N1 N1", "A", 0, "cancer oxygen nicotine blood tar addiction monoxide lungs"]
- id: pupils-flame-colours
  language: en
  level: upper-secondary
  prompt: "Name the flame test colours for sodium, potassium and copper ions."
  max_score: 3
  references: ["Sodium gives a yellow flame, potassium a lilac flame and copper a green or blue-green flame."]
  ideas: ["Sodium gives a yellow flame (allow orange)", "Potassium gives a lilac flame (allow purple)", "Copper gives a green / blue-green flame"]
  misconceptions: ["The flame is the same colour as the metal itself"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "sodium goes yellow | and potassium goes like a light purple | and the copper one goes green"]
    - [typos, "S3 S2 S1", "A", 3, "coper bluey green | potasium lylac | sodiem yelow"]
    - [own-words, "S2 S3 S1", "A", 3, "cu green | na orange | k lilac"]
    - [partial, "S1 A A", "A", 1, "sodium is yellow like old street lights"]
    - [partial, "A S1 S2", "A", 2, "lilac for potassium | green for copper | we didnt get to do sodium"]
    - [partial, "A A S2", "A", 1, "you dip the wire in and put it in the flame | copper turns it green"]
    - [partial, "S2 S1 A", "A", 2, "potassium purple | sodium bright yellow"]
    - [swapped, "C1 C2 S3", "A", 1, "sodium gives a lilac flame | potassium gives a yellow flame | copper green"]
    - [misconception, "C2 C2 C3", "S1", 0, "it just goes whatever colour the metal is | so silver for sodium and potassium | and brown for copper"]
    - [hedged, "N1 N1 N1", "A", 0, "there either yellow red green lilac or blue not sure what goes with what"]
- id: pupils-vacuum-flask
  language: en
  level: lower-secondary
  prompt: "Explain how a vacuum flask keeps soup hot."
  max_score: 3
  references: ["The vacuum has no particles, so heat cannot cross it by conduction or convection. The silvered walls reflect infrared radiation back in, and the stopper keeps hot air and vapour from escaping."]
  ideas: ["The vacuum prevents conduction / convection", "Silvered walls reflect radiation back in", "The stopper keeps hot air or vapour from escaping"]
  misconceptions: ["The flask makes heat of its own"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "theres no particles in the gap so heat cant conduct across | and the shiny bit bounces the heat rays back | and the lid traps the steam"]
    - [typos, "S3 S2 S1", "A", 3, "stoper keeps hot air in. | silver reflects infared back to the soup. | vacume stops conducton and convecton"]
    - [negation, "S2 S4 S3", "C1", 3, "it dosent make any heat | you just cant get conduction thru a vacuum | steam cant get past the cap | and the mirror walls send radiation back in"]
    - [partial, "A A S1", "A", 1, "you screw the lid on tight so the hot air cant get out"]
    - [partial, "S1 A A", "A", 1, "conduction needs particles and the vacuum hasnt got any so it cant happen | thats why the soup is still hot at lunch"]
    - [partial, "A S1 S2", "A", 2, "inside is shiney so radiation reflects back | and the top stops steam leaving"]
    - [partial, "S1 S2 A", "A", 2, "no convection in the vacum | silver sides reflect the heat back in | its got a plastic case incase you drop it"]
    - [swapped, "C1 C2 S3", "A", 1, "the vacuum is what reflects the radiation back in | and the silver walls are what prevents conduction and convection | the stopper keeps hot air in"]
    - [misconception, "A A A", "S1", 0, "the silver walls and the vacuum make there own heat so it keeps cooking the soup all day"]
    - [salad, "N1 N1 N1", "A", 0, "conduction radiation stopper vacuum silver convection vapour"]
- id: pupils-lossy-lossless
  language: en
  level: upper-secondary
  prompt: "Compare lossy and lossless compression."
  max_score: 4
  references: ["Lossy compression permanently removes data and usually gives a smaller file; JPEG and MP3 use it. Lossless compression lets the original be rebuilt exactly."]
  ideas: ["Lossy permanently removes some of the data", "Lossless allows the original file to be restored exactly", "Lossy usually gives the smaller file", "Gives a lossy format, e.g. JPEG or MP3"]
  misconceptions: ["Lossless compression does not reduce the file size at all"]
  answers:
    - [run-on, "S2 S4 S3 S1", "A", 4, "lossy like mp3 | chucks some data away forever | so it shrinks more | but with lossless you get the exact same file back"]
    - [typos, "S3 S1 S2 S4", "A", 4, "losless can be put back exacly how it was. | lossy is smaler | but deletes data permenantly | eg jpg"]
    - [negation, "S3 S4 S2 S1", "C2", 4, "jpegs are lossy. | lossless does shrink it just not as much as lossy. | you cant get back the bits lossy takes out | but lossless rebuilds all of it perfect"]
    - [partial, "S1 A A A", "A", 1, "lossy gets rid of data for good so the picture can look blury"]
    - [partial, "A A S2 S3", "C1", 2, "both make files smaller | lossy makes them the smallest | its used in mp3s"]
    - [partial, "A S1 A A", "A", 1, "with lossless when you unzip it its identical to the orignal | so its good for code"]
    - [partial, "S1 S2 A A", "A", 2, "lossy loses some info permanently | lossless you can get the whole original back"]
    - [swapped, "C2 C2 S3 A", "A", 1, "there diffrent because | lossless permanently removes data and lossy lets you restore the original exactly | lossy files are smaller"]
    - [misconception, "A A S2 A", "S1", 1, "lossless dosnt change the size at all thats why its called lossless | so the lossy file is smaller"]
    - [off-topic, "A A A A", "A", 0, "compression is usefull because you can send a file quicker and fit more data on your phone"]
- id: pupils-netball-rules
  language: en
  level: primary
  prompt: "List four netball rules that a new player needs to know."
  max_score: 4
  references: ["You cannot run with the ball and must pass or shoot within three seconds. Contact is not allowed. Only the goal shooter and goal attack may score."]
  ideas: ["No running with the ball", "Pass or shoot within three seconds", "No contact with opponents", "Only goal shooter and goal attack may score"]
  misconceptions: ["You may dribble the ball as in basketball"]
  answers:
    - [run-on, "S1 S2 S3 S4", "A", 4, "you cant run when youve got it | and you only get 3 secs to throw it | and no barging people | and just gs and ga can shoot"]
    - [typos, "S3 S4 S1 S2", "A", 4, "dont tuch the other team | only goal atack and goal shuter score | no runing with the ball | pass in 3 secends"]
    - [own-words, "S2 S3 S4 S1", "A", 4, "nobody can score exept GA and GS. | stop still when you catch it. | dont hold it more then three seconds. | its non contact"]
    - [partial, "S1 A A A", "A", 1, "your not aloud to run with the ball | and you have to wear a bib"]
    - [partial, "A S2 S1 A", "A", 2, "no pushing or bumping | get rid of the ball in 3 seconds | take earings out"]
    - [partial, "A A A S2", "A", 1, "theres 7 on a team | and only the shooter and the goal attack get to score"]
    - [partial, "S1 A S2 S3", "A", 3, "cant travel with it | no contact | only ga and gs shoot | listen to the umpire"]
    - [swapped, "S1 A S2 C3", "A", 2, "no running with the ball | no contact | only goal keeper and goal defence can score not goal shooter and goal attack"]
    - [misconception, "C1 A S2 A", "S1", 1, "you can run with the ball if you keep bouncing it like basketball | and no touching other players"]
    - [hedged, "N1 N2 A A", "A", 0, "maybe you can run with it or maybe not | somthing about seconds i was off that day"]
- id: pupils-tu-vous
  language: en
  level: lower-secondary
  prompt: "Explain when French speakers use tu and when they use vous."
  max_score: 3
  references: ["Tu is for one person you know well, such as a friend or relative. Vous is used to be polite to one person, and whenever you speak to more than one person."]
  ideas: ["Tu is for a friend or family member", "Vous is the polite / formal form", "Vous is used for more than one person"]
  misconceptions: ["The choice depends on whether the listener is male or female"]
  answers:
    - [run-on, "S1 S2 S3", "A", 3, "you say tu to your mate or your sister | and vous to be respectful like to the headteacher | and also if your talking to a group"]
    - [typos, "S3 S2 S1", "A", 3, "vous is plurel | or formel | tu is for a frend"]
    - [negation, "S2 S4 S3", "C1", 3, "its nothing to do with boy or girl | tu is someone your close to | vous is 2 or more ppl | or when you dont want to be rude to a stranger"]
    - [partial, "S1 A A", "A", 1, "they both mean you | i would use tu with my best freind"]
    - [partial, "S2 S1 A", "A", 2, "vous is for being polite eg in a shop | tu is for your mum or brother"]
    - [partial, "A A S1", "A", 1, "vous is when theres lots of people your talking to | and the verb ends in ez"]
    - [partial, "A S1 S2", "A", 2, "use vous if its formal | or its the whole class"]
    - [swapped, "C1 C1 S2", "A", 1, "tu is the polite formal one and vous is the casual one for a friend or family | vous is for more than one person aswell"]
    - [misconception, "C1 C1 A", "S1", 0, "it only depends on gender tu is for any boy and vous is for any girl"]
    - [off-topic, "A A A", "A", 0, "je means i and nous means we and to be polite to people you say merci"]
- id: pupils-joining-clay
  language: en
  level: primary
  prompt: "Describe how to join a handle to a clay mug and get it ready to glaze."
  max_score: 5
  references: ["Score both surfaces, add slip, press the handle on and smooth over the join. Let the mug dry out, then fire it in the kiln."]
  ideas: ["Score / scratch the surfaces to be joined", "Add slip (runny clay) to the join", "Smooth or blend the seam", "Leave the mug to dry before firing", "Fire it in a kiln"]
  misconceptions: ["The handle is stuck on with glue"]
  answers:
    - [run-on, "S1 S2 S3 S4 S5", "A", 5, "you scratch both bits | then put the sloppy clay on | then push it on and rub till the crack is gone | then wait for it to dry | then it gets cooked in the kiln"]
    - [typos, "S1 S2 S3 S4 S5", "A", 5, "scor it | add slip | smoove the join | let it dry owt | fire in the kilm"]
    - [negation, "S2 S3 S4 S6 S5", "C1", 5, "dont use glue. | do criss cross cuts on each end | and paint on watery clay, | blend the edges in. | it goes in the kiln | but not untill its dry"]
    - [partial, "S1 S2 A A A", "A", 2, "score | and slip it then stick the handel on"]
    - [partial, "A A A S2 S3", "A", 2, "put the handle on the side | leave it a week to dry | then miss fires it in the kiln"]
    - [partial, "S1 A S2 A A", "A", 2, "make scratches were it goes with a fork | press it on and smooth round the join with your finger"]
    - [partial, "A S2 A A S3", "A", 2, "roll a sausage for the handle | stick it with slip | it gets fired in a kiln"]
    - [swapped, "S1 S2 A C4 S3", "A", 3, "score it | put slip on the join | fire it in the kiln while its still wet | and then leave it to dry after"]
    - [misconception, "A C1 A A A", "S1", 0, "you dont need slip you just stick the handle on with pva glue and hold it"]
    - [salad, "N1 N1 N1 A N1", "A", 0, "key words kiln seam clay slip mug score handle"]
- id: pupils-tempo-words
  language: en
  level: primary
  prompt: "Name the Italian music term for playing fast and the one for playing slowly."
  max_score: 2
  references: ["Allegro or presto means fast. Adagio, largo or lento means slow."]
  ideas: ["Fast is allegro (allow presto or vivace)", "Slow is adagio (allow largo or lento)"]
  misconceptions: ["Forte and piano are words for speed"]
  answers:
    - [run-on, "S1 S2", "A", 2, "when its quick its allegro | and when you go slow its adagio"]
    - [typos, "S2 S1", "A", 2, "slow adajio | fast alegro"]
    - [own-words, "S1 S2", "A", 2, "presto = speedy | largo = realy slow"]
    - [partial, "S1 A", "A", 1, "allegro is fast"]
    - [partial, "A S2", "A", 1, "dont no the fast one | slow is lento"]
    - [partial, "S1 A", "A", 1, "fast is vivace | its writen at the top of the music and its called the tempo"]
    - [partial, "A S1", "A", 1, "adagio means play slowly like the sad song we did"]
    - [swapped, "C1 C2", "A", 0, "fast is adagio | and slow is allegro"]
    - [misconception, "C1 C2", "S1", 0, "forte means play fast | and piano means play slow"]
    - [hedged, "N1 N1", "A", 0, "allegro adagio forte legato its 2 of them i think"]
- id: pupils-hardwood-softwood
  language: en
  level: lower-secondary
  prompt: "Compare hardwoods and softwoods."
  max_score: 4
  references: ["Hardwoods come from broadleaved trees, which usually lose their leaves, and softwoods come from conifers. Softwood trees usually grow faster, so their timber is cheaper."]
  ideas: ["Hardwoods come from broadleaved / deciduous trees", "Softwoods come from conifers / evergreens", "Softwood trees grow more quickly", "Softwoods are usually cheaper"]
  misconceptions: ["Every hardwood is harder than every softwood"]
  answers:
    - [run-on, "S1 S2 S3 S4", "A", 4, "hardwood is off trees that drop there leafs | and softwood is off ones with needles and cones | and they grow faster | so it costs less"]
    - [typos, "S4 S1 S2 S3", "A", 4, "soft - coniferus, | grows quiker, | cheeper. | hard - desiduous"]
    - [negation, "S4 S5 S3 S2", "C1", 4, "hardwoods arent always harder (balsa) | they cost more | cos they take longer to grow. | there from broad leaf trees | softwoods from evergreens"]
    - [partial, "A A A S1", "A", 1, "hardwood is more expensive | its used for posh tables"]
    - [partial, "S1 S2 A A", "A", 2, "hardwoods are from deciduous trees like oak | softwoods are from conifers like pine"]
    - [partial, "A A S1 A", "A", 1, "softwood takes about 30 years to grow but hardwood takes 100 | you can make furnature with both"]
    - [partial, "A S1 A S2", "A", 2, "softwood comes from trees that stay green all year | and its the cheaper one"]
    - [swapped, "C1 C2 S3 A", "A", 1, "hardwoods come from conifers | softwoods come from broadleaved deciduous trees | softwood grows quicker"]
    - [misconception, "A A A A", "S1", 0, "all hardwoods are harder than all softwoods thats how the trees get there name"]
    - [salad, "N1 N1 N1 N1", "A", 0, "conifer deciduous price growth evergreen hardwood softwood"]
- id: pupils-franchise-drawbacks
  language: en
  level: upper-secondary
  prompt: "Priya wants to open a pizza shop as a franchisee. Explain one benefit and one drawback of her using a well-known chain's name."
  max_score: 2
  references: ["Customers already know and trust the brand, so she attracts sales from the start. However, she must pay fees or royalties to the franchisor."]
  ideas: ["A recognised brand attracts customers from the start", "She must pay fees / royalties to the franchisor"]
  misconceptions: ["A franchise cannot fail or make a loss"]
  answers:
    - [run-on, "S1 S2", "A", 2, "people have already heard of it so theyll come in straight away | but she has to give the big company a cut of what she makes"]
    - [typos, "S2 S1", "A", 2, "bad - pays royaltys to the franchiser. | good - famus brand so gets custmers from day 1"]
    - [negation, "S1 S2", "C3", 2, "she wont have to hunt for customers cos they trust the name already | it isnt free tho the chain charges her evry month | and she could still go bust"]
    - [partial, "S1 A", "A", 1, "evryone knows the logo so she gets more customers when she opens"]
    - [partial, "A S2", "A", 1, "she gets training from the franchisor | but has to pay them a fee"]
    - [partial, "S1 A", "A", 1, "benifit is the name is well known so ppl will buy from her | drawback is the franchisor picks the menu"]
    - [partial, "A S1", "A", 1, "some of her sales money has to go to head office so less profit for her"]
    - [swapped, "S1 C2", "A", 1, "the brand is recognised so it attracts customers | and the royalties get paid by the franchisor to her she dosnt pay them"]
    - [misconception, "A A", "S1", 0, "franchises cant fail so shes garanteed a profit | the drawback is long hours"]
    - [off-topic, "A A", "A", 0, "she should open near a school and do deliverys because customers will pay alot for pizza"]
- id: pupils-name-techniques
  language: en
  level: lower-secondary
  prompt: "Name three language techniques in these lines: 'The old house shivered in fear. Bang! Big black branches hit the roof like hammers.'"
  max_score: 3
  references: ["'The old house shivered in fear' is personification, 'Bang!' is onomatopoeia, 'big black branches' is alliteration and 'like hammers' is a simile. Any three earn full marks."]
  ideas: ["Personification ('the house shivered in fear')", "Onomatopoeia (the word 'Bang')", "Alliteration ('big black branches')", "A simile ('like hammers')"]
  misconceptions: ["A comparison that uses 'like' is a metaphor"]
  answers:
    - [run-on, "S1 S2 S3 S4", "A", 3, "the house being scared is personification | and bang is onomatopoeia | and all the b words is alliteration | and theres a simile with the hammers"]
    - [typos, "S4 S2 S3 S1", "A", 3, "similie | onamatapia | aliteration | personifcation"]
    - [negation, "S2 S3 A S1", "C1", 3, "like hammers is a simile not a metaphor, | shivered is personification | and bang is onomatopeia"]
    - [partial, "A A A S1", "C1", 1, "simile because it says like"]
    - [partial, "A S2 S1 A", "A", 2, "alliteration | onomatopea | and a exclamation mark"]
    - [partial, "S1 A A A", "A", 1, "personification cos houses cant realy shiver | it makes it sound creepy and the reader wants to read on"]
    - [partial, "S2 A S1 A", "A", 2, "big black branches is alliteraton | theres personification to"]
    - [swapped, "S1 C2 C3 A", "A", 1, "the house shivered is personification | bang is the alliteration | big black branches is the onomatopoeia"]
    - [misconception, "A S2 A C1", "S1", 1, "like hammers is a metaphor because metaphors use like | and bang is onomatopoeia"]
    - [off-topic, "A A A A", "A", 0, "its about a old house in a storm and the branches bang on the roof"]
