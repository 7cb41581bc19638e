# Model-written and model-labelled. ../README.md gives the format.
- id: chains-refeeding-phosphate
  language: en
  level: university
  prompt: "Explain why feeding a starved patient too quickly can be dangerous."
  max_score: 3
  references: ["The sudden carbohydrate load triggers a surge of insulin. Insulin drives phosphate from the blood into cells, so serum levels fall. Without enough phosphate to make ATP, the heart and breathing muscles can fail."]
  ideas: ["The sudden supply of carbohydrate triggers a sharp rise in insulin secretion", "Phosphate shifts from the blood into the cells, so its serum level falls", "The heart and breathing muscles run short of ATP and may fail"]
  misconceptions: ["The danger is that the shrunken stomach bursts"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Reintroducing carbohydrate causes a surge in insulin. | This moves phosphate out of the blood and into cells, producing hypophosphataemia. | ATP becomes depleted in cardiac and respiratory muscle, which may fail."]
    - [own-words, "S1 S2 S3", "A", 3, "All that sugar makes the pancreas pour out insulin. | Tissues then soak up phosphate and leave hardly any circulating. | The heart and diaphragm can't make their energy molecule and give out."]
    - [terse, "S1 S1 S1", "A", 3, "Carbs spike insulin, which pulls phosphate from blood into cells, leaving heart and breathing muscles to fail for lack of ATP."]
    - [long, "S3 S4 S2", "A", 3, "We watch these patients closely all week. | The worst outcome is cardiac or respiratory failure, when those muscles run out of ATP. | It starts when glucose from the feed sends insulin shooting up, | after which cells take in so much phosphate that the morning bloods show it plunging."]
    - [typos, "S1 S2 S3", "A", 3, "the carbohidrate makes insuline go way up | so fosphate goes in to the cells and the blood levle drops | then the hart and breathing mussles dont have enuf ATP and can fale"]
    - [negation, "S2 S3 S4", "C1", 3, "It is not a matter of the stomach bursting. | Carbohydrate sets off an insulin surge, | and phosphate doesn't stay in the blood but enters cells, so serum levels drop. | Heart and respiratory muscle cannot get enough ATP and may fail."]
    - [partial, "S2 A A", "A", 1, "After weeks of starvation the body is running on fat and its phosphate stores are small. | A big carbohydrate meal makes insulin rise sharply. | Nurses should therefore start feeds slowly and check the heart and breathing."]
    - [partial, "A S1 S2", "A", 2, "Once feeding restarts, serum phosphate crashes because it is being taken into the cells. | That starves the heart and the breathing muscles of ATP, so they can stop working."]
    - [swapped, "S1 C2 S3", "A", 2, "The carbohydrate triggers a sharp rise in insulin. | Phosphate shifts from the cells into the blood, so its serum level rises. | The heart and breathing muscles run short of ATP and may fail."]
    - [misconception, "A A A", "S1", 0, "The stomach shrinks during starvation, so a sudden supply of carbohydrate stretches it until it bursts. | The contents leak into the abdomen and the patient needs emergency surgery."]
    - [half-truth, "C1 S2 A", "A", 1, "The sudden supply of carbohydrate shuts down insulin secretion. | Phosphate moves into the cells and the level in the blood falls, which shows up on the daily tests."]
    - [hedged, "N1 N2 A", "A", 0, "Insulin either rises or falls, I forget which, | and phosphate might go into the cells or maybe out of them. | It is bad for the patient anyway."]
- id: chains-pump-cavitation
  language: en
  level: vocational
  prompt: "Explain how cavitation damages the impeller of a centrifugal pump."
  max_score: 3
  references: ["At the impeller eye the pressure drops below the liquid's vapour pressure and vapour bubbles form. They collapse violently on reaching higher pressure. The resulting shock waves and microjets pit the metal."]
  ideas: ["Vapour bubbles form where the inlet pressure drops below the liquid's vapour pressure", "The bubbles collapse when they are carried into a region of higher pressure", "Repeated shock waves or tiny jets of liquid knock pits into the metal"]
  misconceptions: ["The damage is done by grit carried in the liquid"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "When suction pressure falls below vapour pressure, vapour bubbles form. | They implode in the higher-pressure zone along the vanes. | The repeated shock waves pit the metal surface."]
    - [own-words, "S1 S2 S3", "A", 3, "The pump sucks so hard that the water boils cold on the way in. | Further along, where it gets squeezed again, those pockets of steam cave in. | Each one sends out a tiny hammer blow that chips the blades."]
    - [terse, "S1 S1 S1", "A", 3, "Bubbles formed below vapour pressure at the inlet implode as pressure recovers, firing microjets that pit the metal."]
    - [long, "S2 S3 S4", "A", 3, "You usually hear it first, like gravel rattling in the casing. | A blocked strainer pulls the inlet below vapour pressure, so the liquid flashes into bubbles. | These travel outwards, meet rising pressure and collapse. | Millions of little shock waves later, the bronze is full of holes."]
    - [typos, "S1 S2 S3", "A", 3, "inlet presure gos under the vaper presure so bubbels form | they colapse wen they get to the high presure bit | and the shokwaves make pits in the metle"]
    - [negation, "S2 S3 S4", "C1", 3, "Grit is not the cause. | Bubbles form because inlet pressure doesn't stay above vapour pressure. | They cannot survive the higher pressure further on, and implode, | and the shock waves pit the vanes."]
    - [partial, "S1 A A", "A", 1, "If the pressure at the inlet is lower than the vapour pressure, the liquid forms bubbles. | The pump gets noisy, delivers less flow and soon needs a new metal impeller."]
    - [partial, "A S1 S2", "A", 2, "Bubbles in the flow are crushed as soon as they reach the high-pressure side. | This shoots small jets of liquid at the vanes again and again, digging out craters."]
    - [swapped, "C1 C2 S3", "A", 1, "Vapour bubbles form where the pressure rises above the liquid's vapour pressure. | They collapse when carried into a region of lower pressure. | Repeated shock waves then knock pits into the metal."]
    - [misconception, "A A C1", "S1", 0, "The pits in the metal come purely from sand and grit in the liquid scraping over the vanes. | The faster the pump runs, the more cavities the grit grinds out."]
    - [half-truth, "S1 S2 C3", "A", 2, "The inlet drops below vapour pressure and bubbles appear. | They collapse where the pressure is higher. | This releases an acid, and it is the acid rather than any impact that pits the metal."]
    - [vague, "A A A", "A", 0, "It has to do with the pressure being wrong inside the pump, and over time that is hard on the parts."]
- id: chains-sankin-kotai
  language: en
  level: upper-secondary
  prompt: "Explain how the system of alternate attendance helped the Tokugawa shoguns to control the daimyo."
  max_score: 3
  references: ["Daimyo spent every other year in Edo under the shogun's eye. Their wives and heirs stayed there permanently as hostages. Processions and two households drained money that might have paid for revolt."]
  ideas: ["They had to spend every other year in Edo, where the shogun could watch them", "Their wives and heirs remained in Edo permanently, serving as hostages", "The cost of processions and two residences left them little money for rebellion"]
  misconceptions: ["The daimyo took turns at being shogun"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Daimyo lived in Edo in alternate years under shogunal surveillance. | Their wives and heirs were kept there permanently as hostages. | Paying for processions and two residences left little to finance a rebellion."]
    - [own-words, "S1 S2 S3", "A", 3, "One year in two a lord was stuck in the shogun's city, right under his nose. | His family could never leave and would pay if he misbehaved. | All the parades and the second mansion kept him too broke to raise an army."]
    - [terse, "S1 S1 S1", "A", 3, "Alternate years under watch in Edo, families held there as hostages and ruinous travel and housing bills made revolt unaffordable."]
    - [long, "S4 S3 S2", "A", 3, "The rule was formalised in 1635. | Grand processions and duplicate households swallowed income that might have bought weapons for an uprising. | A lord's wife and eldest son lived in Edo for good, as pledges of loyalty, | and every second year he joined them where officials could monitor him."]
    - [typos, "S1 S2 S3", "A", 3, "evry other year they lived in edo so the shogun cud watch them | there wifes and airs stayed all the time as hostiges | and the prosessions and 2 houses cost so much they coudnt aford to rebel"]
    - [negation, "S1 S2 S3", "A", 3, "They could not plot unseen, since every other year was spent in Edo. | Wives and heirs were never allowed home, being hostages. | After the processions and two mansions there was no money for a revolt."]
    - [partial, "A S2 A", "A", 1, "The daimyo were powerful regional lords with their own samurai. | The shogun kept their wives and heirs in Edo at all times, so rebelling would put those lives at risk."]
    - [partial, "S1 A S2", "A", 2, "Each lord came to Edo in alternate years and was kept under observation. | Marching there with hundreds of retainers and running two homes used up the funds a war would need."]
    - [swapped, "S1 C2 C3", "A", 1, "The daimyo spent every other year in Edo being watched. | The shogun sent his own wife and heirs to them as hostages, while their families stayed at home. | He also paid for their processions and residences, leaving them plenty of money."]
    - [misconception, "A A A", "S1", 0, "Alternate attendance meant each daimyo got a turn as shogun before handing over to the next. | Since everyone would rule eventually, rebellion seemed pointless."]
    - [wrong-value, "C1 S2 A", "A", 1, "They had to spend one year in every ten in Edo, where the shogun could watch them. | Their wives and heirs lived there permanently as hostages."]
    - [vague, "A A A", "A", 0, "It was a clever system with lots of rules about Edo that kept the lords in their place for a very long time."]
- id: chains-market-for-lemons
  language: en
  level: university
  prompt: "Explain why, in Akerlof's model, good used cars disappear from the market."
  max_score: 3
  references: ["Sellers know a car's quality but buyers do not. Buyers therefore offer only a price reflecting average quality. Owners of good cars find this too low and withdraw them."]
  ideas: ["Sellers know the true quality of their cars while buyers cannot observe it", "Buyers will only pay a price that reflects the average quality on offer", "Owners of good cars find the price too low and withdraw from the market"]
  misconceptions: ["Good cars disappear because buyers snap them up first"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Sellers know each car's quality and buyers do not. | Buyers thus offer a price based on average quality. | That is below what good cars are worth to their owners, who withdraw them."]
    - [own-words, "S1 S2 S3", "A", 3, "Only the person who's been driving it knows if it's a dud. | Shoppers split the difference and bid what a middling motor is worth. | Anyone with a gem feels short-changed and keeps it."]
    - [terse, "S1 S1 S1", "A", 3, "Since only sellers know quality, buyers pay for the average, too little to keep good cars' owners selling."]
    - [long, "S2 S3 S4", "A", 3, "Suppose half the cars are worth 8000 and half 2000. | Each owner knows which he has, but to customers they look identical. | Customers therefore bid the expected value, 5000. | Nobody holding the better sort accepts so little, so those cars are taken off sale and only lemons remain."]
    - [typos, "S1 S2 S3", "A", 3, "the seler knows the qualaty but the byer cant tell | so byers only pay for an avrage car | thats to low for ppl with good cars so they stop seling"]
    - [negation, "S2 S3 S4", "C1", 3, "The good cars are not being bought up. | Buyers don't know quality as sellers do, | so they won't pay more than an average car is worth, | and owners of good ones will not sell that cheaply."]
    - [partial, "S1 A A", "A", 1, "There is asymmetric information, as the seller knows how good the car is and the buyer is in the dark. | Akerlof calls bad cars lemons and suggests warranties as a remedy for the market."]
    - [partial, "A S1 S2", "A", 2, "Offers are pitched at the value of the average car for sale. | For somebody with an excellent car that is a bad deal, so she pulls out."]
    - [swapped, "C1 S2 C3", "A", 1, "Buyers know the true quality of the cars while sellers cannot observe it. | Buyers pay only a price reflecting average quality. | It is the owners of bad cars who find this too low and withdraw."]
    - [misconception, "C1 A C2", "S2", 0, "Buyers can easily see the true quality of each car, | so the good ones vanish simply because they are snapped up first, at prices their owners are delighted with."]
    - [half-truth, "S1 C2 A", "A", 1, "Sellers know the quality and buyers cannot check it. | So buyers assume the best and pay the full price of a top-quality car for everything on offer."]
    - [hedged, "N1 N2 A", "A", 0, "One side knows more about quality, could be sellers or could be buyers. | Perhaps something about an average price? I am not sure."]
- id: chains-lithograph-stone
  language: en
  level: vocational
  prompt: "Explain how a lithographic stone prints an image."
  max_score: 3
  references: ["The image is drawn on the stone with a greasy crayon. The stone is dampened, and water stays only on the undrawn areas. Oil-based ink is rolled on and sticks to the drawing but is repelled by the wet stone, then is pressed onto paper."]
  ideas: ["The artist draws the image on the stone with a greasy material", "When the stone is dampened, water is held only by the undrawn areas", "Oil-based ink sticks to the drawn marks and is repelled everywhere else"]
  misconceptions: ["The image is carved so that it stands up from the stone"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The design is drawn on limestone in greasy crayon. | On dampening, only the blank areas retain water. | Oil-based ink adheres to the drawing and is repelled by the rest, and is then transferred to paper."]
    - [own-words, "S1 S2 S3", "A", 3, "You sketch on the slab with something fatty. | Sponge it and just the bare bits stay wet. | The oily colour on the roller grabs your lines and slides off the background."]
    - [terse, "S1 S1 S1", "A", 3, "You draw in grease, water wets only the blank stone, and oily ink takes only on the drawing."]
    - [long, "S2 S3 S4", "A", 3, "Senefelder invented the method in the 1790s. | After graining the limestone, the artist paints the picture in tusche, a liquid grease. | The printer wipes on water, which beads off the picture and soaks into everything around it. | Rolled-on oil ink clings to the picture alone, and the press does the rest."]
    - [typos, "S1 S2 S3", "A", 3, "u draw on the stone with a greesy crayen | then wet it and the water only stays were theres no drawing | the oily inc stiks to the drawing and no were else"]
    - [negation, "S2 S3 S4", "C1", 3, "Nothing is carved. | The image is simply drawn in grease. | Water won't sit on those marks, only on the bare stone, | and the oily ink takes to the marks but not to the damp parts."]
    - [partial, "S1 A A", "A", 1, "The artist draws straight onto the stone using a greasy pencil. | Later the printer uses water, ink and a heavy press, and the image comes out reversed on the paper."]
    - [partial, "A S1 S2", "A", 2, "The printer dampens the stone and only the non-image parts hold the moisture. | Those parts reject the oil-based ink, so it settles just on the drawn lines."]
    - [swapped, "S1 C2 C3", "A", 1, "The image is drawn with a greasy material. | When the stone is dampened, water is held only by the drawn marks. | Oil-based ink sticks to the undrawn areas and is repelled by the drawing."]
    - [misconception, "C1 A A", "S1", 0, "Instead of drawing, the artist chisels away the background so the image stands up from the stone. | It is then printed like a giant rubber stamp."]
    - [half-truth, "S1 S2 C3", "A", 2, "A greasy crayon is used for the drawing. | Water stays only on the empty areas. | Then a water-based ink is rolled on, which mixes into those wet areas and prints from them."]
    - [vague, "A A A", "A", 0, "The stone gets prepared in a special way so that the picture ends up on the paper when you press it."]
- id: chains-lake-nyos
  language: en
  level: university
  prompt: "Explain how Lake Nyos killed so many people in 1986."
  max_score: 3
  references: ["Carbon dioxide from magma had built up, dissolved under pressure in the deep water. A disturbance lifted this water, and the falling pressure let the gas out of solution. Denser than air, it flowed down the valleys and suffocated people."]
  ideas: ["Carbon dioxide had accumulated, dissolved under pressure in the deep water of the lake", "Deep water rose, and the drop in pressure brought the gas out of solution", "Being denser than air, the gas flowed along the ground and suffocated people"]
  misconceptions: ["The victims were burned by a lava eruption"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Magmatic carbon dioxide accumulated in solution in the pressurised bottom water. | When this water rose, decompression released the gas. | Denser than air, it flowed down the valleys and asphyxiated the inhabitants."]
    - [own-words, "S1 S2 S3", "A", 3, "The bottom was like a sealed soda, with years of CO2 squeezed into it. | Something pushed that water up, and with less weight on top it fizzed. | The heavy cloud hugged the ground and smothered the villagers."]
    - [terse, "S1 S1 S1", "A", 3, "CO2 stored in pressurised deep water bubbled out as that water rose and decompressed, then, heavier than air, rolled downhill suffocating people."]
    - [long, "S4 S3 S2", "A", 3, "About 1,700 people died, many in their sleep. | They were asphyxiated by a cloud that kept to the valley floors because it outweighed air. | It had bubbled free when a landslide probably lifted bottom water to lower pressure. | For decades, carbon dioxide had been dissolving into those highly pressurised depths."]
    - [typos, "S1 S2 S3", "A", 3, "carbon dioxid bilt up disolved in the deep water under presure | the water rose, presure droped and the gas came out | its hevier then air so it went along the ground and sufocated ppl"]
    - [negation, "S2 S3 S4", "C1", 3, "There was no lava. | CO2 had built up, dissolved under pressure at depth. | When that water rose to lower pressure it could not hold the gas. | The dense cloud didn't rise but crept along the ground, suffocating people."]
    - [partial, "S2 A A", "A", 1, "The lake sits in a deep volcanic crater in Cameroon. | Its lowest layers, under great pressure, had collected a huge amount of dissolved carbon dioxide. | One night this caused a disaster for nearby villages."]
    - [partial, "A A S2", "A", 1, "A big cloud of gas came from the lake during the night. | It was heavier than air, so it poured down the slopes at ground level and people could not breathe."]
    - [swapped, "S1 C2 C3", "A", 1, "Carbon dioxide had accumulated under pressure, dissolved in the deep water. | The water sank, and the rise in pressure brought the gas out of solution. | Being lighter than air, it floated up to hilltop villages."]
    - [misconception, "A A C2", "S1", 0, "The volcano under the deep water erupted, and lava flowed along the ground into the villages. | The victims all died of burns rather than suffocation."]
    - [wrong-value, "C1 S2 S3", "A", 2, "The gas that had built up under pressure in the deep water was chlorine. | As the water rose the pressure fell and it came out of solution. | Denser than air, it ran along the ground and suffocated people."]
    - [hedged, "N1 A N2", "A", 0, "Some gas was in the lake, maybe carbon dioxide, maybe methane or sulphur. | People might have suffocated or possibly been burned or drowned."]
- id: chains-rhesus-second-baby
  language: en
  level: university
  prompt: "Explain why a rhesus-negative mother's second rhesus-positive baby is at risk if she was not given anti-D."
  max_score: 3
  references: ["At the first birth, fetal Rh-positive red cells enter the mother's circulation. She makes antibodies against the D antigen. In a later pregnancy these cross the placenta and destroy the fetus's red cells."]
  ideas: ["Rh-positive red cells from the first baby enter the mother's bloodstream around birth", "The mother's immune system makes antibodies against the rhesus D antigen", "In the next pregnancy antibodies cross the placenta and destroy fetal red cells"]
  misconceptions: ["Mother and fetus share a single circulation throughout pregnancy"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "During the first delivery, Rh-positive fetal erythrocytes enter the maternal circulation. | The mother produces anti-D antibodies. | In the next pregnancy these cross the placenta and haemolyse fetal red cells."]
    - [own-words, "S1 S2 S3", "A", 3, "A bit of baby number one's positive blood leaks into mum in labour. | Her body sees the rhesus marker as foreign and builds antibodies to it. | Next time they slip through the placenta and wreck the baby's red cells."]
    - [terse, "S1 S1 S1", "A", 3, "Positive cells entering her blood at the first birth provoke maternal anti-D, which crosses the placenta next time and lyses fetal red cells."]
    - [long, "S2 S3 S4", "A", 3, "The first child usually escapes harm. | As its placenta separates, though, some of its D-positive cells get into the woman's veins. | Over the following weeks she develops IgG against that antigen. | Years later this passes across the placenta to the second fetus and breaks down its erythrocytes, causing anaemia and jaundice."]
    - [typos, "S1 S2 S3", "A", 3, "at birth the 1st babys positve cells get in the mums blood | she makes antibodys agenst the resus antigen | next pregnency they cross the plasenta and distroy the babys red cells"]
    - [negation, "S2 S3 S4", "C1", 3, "Their circulations are not shared, | but the first baby's positive cells reach her blood at delivery. | She doesn't have the D antigen, so she makes antibodies to it. | The placenta does not stop these, and they destroy the next baby's red cells."]
    - [partial, "S1 S2 A", "A", 2, "Some Rh-positive blood from her first child gets into her system during the birth. | She responds by forming antibodies to the D antigen, | so midwives monitor the next pregnancy very carefully."]
    - [partial, "A A S1", "A", 1, "In the second pregnancy antibodies pass over the placenta and attack the red cells of the fetus until they burst. | The baby may be born anaemic and need a transfusion."]
    - [swapped, "C1 C2 C3", "A", 0, "It is the mother's red cells that enter the first baby's bloodstream at birth. | The baby, rather than the mother, makes antibodies against the D antigen. | In the next pregnancy antibodies cross the placenta and destroy the mother's red cells instead."]
    - [misconception, "A A A", "S1", 0, "Mother and fetus have one circulation for all nine months, with the same blood pumping through both. | Positive and negative don't go together, and by the second pregnancy her body is worn out."]
    - [half-truth, "S1 S2 C3", "A", 2, "The first baby's Rh-positive cells enter her blood at birth | and she makes anti-D antibodies. | Next time they cross the placenta and destroy the fetal white cells, leaving the red cells unharmed."]
    - [vague, "A A A", "A", 0, "The blood groups don't match, so there is a kind of reaction that is worse the second time round."]
- id: chains-tempered-glass
  language: en
  level: university
  prompt: "Explain how thermal tempering makes a pane of glass stronger."
  max_score: 3
  references: ["Air jets chill the hot pane so its surfaces solidify before the core. The core then cools and contracts, putting the surfaces in compression. This compression holds surface cracks closed, so a greater load is needed to grow them."]
  ideas: ["The hot pane is cooled rapidly so that its surfaces harden before the core", "The core shrinks as it cools later, pulling the surfaces into compression", "Tiny surface cracks are held shut, so more load is needed to make them grow"]
  misconceptions: ["Tempered glass gets its strength from a layer of plastic"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The heated pane is quenched with air, solidifying the surfaces first. | The core contracts afterwards and places the surfaces in compression. | This keeps surface flaws closed, so a higher load is required to propagate them."]
    - [own-words, "S1 S2 S3", "A", 3, "Blast red-hot glass with cold air and the skin sets while the middle is still gooey. | When the middle catches up it gets smaller and squeezes the skin together. | Scratches are clamped closed and take a much bigger whack to spread."]
    - [terse, "S1 S1 S1", "A", 3, "Quenching freezes the faces first, so the later-shrinking core compresses them, clamping cracks shut against higher loads."]
    - [long, "S2 S3 S4", "A", 3, "Ordinary glass fails from microscopic flaws. | In the factory the sheet leaves a furnace and meets air jets that make the outside rigid ahead of the inside. | The interior's delayed contraction then compresses both faces. | Flaws there are pressed closed, and it takes several times the usual force to extend one."]
    - [typos, "S1 S2 S3", "A", 3, "the hot glas is cooled realy fast so the outside hardens frist | the core shrinks after and puts the surfase in compresion | this holds craks shut so it takes more lode to grow them"]
    - [negation, "S2 S3 S4", "C1", 3, "No plastic is involved. | Rapid cooling hardens the surfaces while the core is not yet solid. | Its later shrinkage puts them in compression, not tension. | Cracks are held shut and cannot grow without a much larger load."]
    - [partial, "S1 A A", "A", 1, "The pane is heated and then chilled quickly, so the outer faces go solid before the centre. | The result carries more load and breaks into small blunt cubes, which is safer."]
    - [partial, "A S1 S2", "A", 2, "Contraction of the cooling core leaves the outer layers compressed. | Any little crack in them is pushed closed, so you have to bend the pane much harder before it runs."]
    - [swapped, "C1 C2 A", "A", 0, "The hot pane is cooled rapidly so that the core hardens before the surfaces. | The surfaces shrink later and pull the core into compression, leaving themselves in tension."]
    - [misconception, "A A A", "S1", 0, "A tough plastic film is melted into the core of the hot pane. | The plastic carries the load, and that is where the extra strength comes from."]
    - [half-truth, "C1 S2 S3", "A", 2, "The hot pane is cooled very slowly over several days. | The core shrinks last and pulls the surfaces into compression, | which holds small cracks shut so they need more load to grow."]
    - [hedged, "N1 N2 A", "A", 0, "It is cooled either quickly or slowly, | and I guess the surface ends up in compression, or else tension, one of those."]
- id: chains-chronometer-longitude
  language: en
  level: upper-secondary
  prompt: "Explain how an eighteenth-century navigator used a chronometer to find longitude."
  max_score: 3
  references: ["The chronometer kept the time of a reference place such as Greenwich. The navigator found local time by observing the Sun. Each hour of difference between the two equals fifteen degrees of longitude."]
  ideas: ["The chronometer keeps the time of a reference place such as Greenwich throughout the voyage", "Local time on the ship is found by observing the Sun", "Each hour of difference between the two times equals fifteen degrees of longitude"]
  misconceptions: ["The chronometer senses position by magnetism"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The chronometer maintained Greenwich time during the voyage. | Local time was determined from the Sun's altitude. | The difference gave longitude at fifteen degrees per hour."]
    - [own-words, "S1 S2 S3", "A", 3, "The clock always told you what time it was back in London. | Seeing the sun peak told you it was midday where you were. | For every hour they disagreed you'd gone 15 degrees round the globe."]
    - [terse, "S1 S1 S1", "A", 3, "Subtract Sun-observed local time from the Greenwich time the chronometer keeps and multiply the hours by fifteen for degrees."]
    - [long, "S2 S3 S4", "A", 3, "Pendulum clocks were useless on a rolling deck, so Harrison's watch was a breakthrough. | Set at the home port, it carried that port's time across the ocean. | An officer took sextant sights of the Sun to get the ship's own time. | Every four minutes between the two meant one degree of longitude."]
    - [typos, "S1 S2 S3", "A", 3, "the cronometer stays on grenich time | they get there local time by looking at the sun | and evry hour diffrence is fiften degres of longditude"]
    - [negation, "S1 S2 S3", "A", 3, "The chronometer was never reset, so it kept Greenwich time. | Local time came not from a clock but from sighting the Sun. | Each hour between them is fifteen degrees."]
    - [partial, "S1 S2 A", "A", 2, "It showed Greenwich time wherever the ship went. | The navigator worked out local noon from the Sun, | then wrote both times in the log and marked the chart."]
    - [partial, "A A S1", "A", 1, "The Earth turns once a day, so a time gap of one hour between two places is fifteen degrees of longitude. | That is why the chronometer had to be so accurate."]
    - [swapped, "C1 C2 S3", "A", 1, "The chronometer keeps the ship's local time throughout the voyage. | Observing the Sun is what gives Greenwich time. | Each hour of difference between them equals fifteen degrees of longitude."]
    - [misconception, "A A A", "S1", 0, "A magnet inside the chronometer senses where the ship is in the Earth's field. | The needle swings round a dial and the navigator reads off the degrees of longitude."]
    - [wrong-value, "S1 S2 C3", "A", 2, "The chronometer keeps Greenwich time | and the Sun gives local time. | Each hour of difference between the two equals twenty-four degrees of longitude."]
    - [vague, "A A A", "A", 0, "Time and longitude are connected, so with a really good clock and some sums they could tell where they were."]
- id: chains-dutch-disease
  language: en
  level: university
  prompt: "Explain how a boom in gas exports can shrink a country's manufacturing sector."
  max_score: 3
  references: ["Export earnings raise demand for the currency, which appreciates. Manufactured exports become dearer abroad and lose sales. The booming sector also draws workers away from factories with higher wages."]
  ideas: ["Foreign earnings from the gas cause the country's currency to rise in value", "Its manufactured goods become more expensive for foreign buyers and lose sales", "Mentions that higher wages in the gas sector draw workers away from factories"]
  misconceptions: ["Factories close because exporting leaves them no gas to burn"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Gas revenues from abroad make the currency appreciate. | Manufactured exports become dearer to foreigners and sales fall. | Higher pay in the gas industry also attracts labour out of manufacturing."]
    - [own-words, "S1 S2 S3", "A", 3, "Everyone needs your money to buy the gas, so it gets stronger. | Now your tractors cost more overseas and customers shop elsewhere. | Meanwhile the welders quit the plant for fatter pay on the rigs."]
    - [terse, "S1 S1 S1", "A", 3, "Gas income lifts the currency, pricing manufactures out of foreign markets, while better-paid gas jobs poach factory workers."]
    - [long, "S3 S4 S2", "A", 3, "Economists named this after the Netherlands. | One channel is labour, as drilling firms outbid factories for staff and get them. | The other is that export receipts flood in and push the exchange rate up. | A machine with an unchanged domestic price then costs more in dollars, so overseas orders dry up."]
    - [typos, "S1 S2 S3", "A", 3, "money from seling gas makes the curency apreciate | so factory goods are more expensiv abroad and sell less | also workers leeve factorys for higher wages in gas"]
    - [negation, "S2 S3 S4", "C1", 3, "The factories are not short of gas. | Export earnings strengthen the currency, | so foreigners no longer buy their goods, which now cost more. | Nor can they match gas wages, and their workers leave for that industry."]
    - [partial, "S1 A A", "A", 1, "Selling so much gas abroad drives up the value of the national currency. | This is known as Dutch disease, and Norway set up a wealth fund to protect its factories and workers."]
    - [partial, "A A S1", "A", 1, "Gas companies offer much better wages, so engineers and labourers move over from manufacturing. | With fewer hands the factories produce fewer goods."]
    - [swapped, "S1 S2 C3", "A", 2, "Gas earnings make the currency rise. | Manufactures get more expensive for foreign buyers and lose sales. | Higher wages in the factories draw workers away from the gas sector."]
    - [misconception, "A A A", "S1", 0, "So much gas is sold to foreign buyers that none is left for the factories at home. | Their furnaces go cold and they have to shut."]
    - [half-truth, "C1 C2 S3", "A", 1, "The foreign earnings cause the currency to fall in value, | so manufactured goods become cheaper abroad. | Factories also lose workers to the better-paying gas sector."]
    - [hedged, "N1 N2 A", "A", 0, "The currency might go up or might go down, | and goods could get dearer or cheaper abroad, depending on things."]
- id: chains-fat-over-lean
  language: en
  level: vocational
  prompt: "Explain why oil painters follow the rule 'fat over lean'."
  max_score: 3
  references: ["Paint with more oil dries more slowly than lean paint. It also forms a more flexible film. A lean layer on top would harden while the layer beneath was still moving, and crack."]
  ideas: ["Paint containing more oil takes longer to dry than lean paint does", "Oil-rich paint forms a more flexible film than paint with little oil", "A lean top layer would crack as the layer beneath it kept moving"]
  misconceptions: ["Oil paint dries because water evaporates from it"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "Fat paint dries more slowly than lean paint | and forms a more flexible film. | Lean paint laid on top would crack as the underlayer continued to move."]
    - [own-words, "S1 S2 S3", "A", 3, "The more linseed you add, the longer it stays tacky | and the more give it has afterwards. | Put a thinned, low-oil coat over that and it splits, because the stuff below is still shifting."]
    - [terse, "S1 S1 S1", "A", 3, "Oilier paint is slower-drying and more flexible, so lean paint above it cracks from the movement underneath."]
    - [long, "S4 S3 S2", "A", 3, "You can see the rule broken in many museum pictures. | Their lean final coats fractured like dry mud while the paint below went on swelling and shrinking. | Extra oil makes a film more elastic | and lengthens its drying time, so I begin with turpentine washes and add medium as I go."]
    - [typos, "S1 S2 S3", "A", 3, "paint with more oil drys slower | and is more flexable | if lean gos on top it craks becuase the layer undernieth is still moveing"]
    - [negation, "S1 S2 S3", "A", 3, "Fat paint does not dry as fast as lean, | and it isn't as brittle. | A lean top coat cannot follow the movement of the layer below, so it cracks."]
    - [partial, "S1 A A", "A", 1, "Fat means more oil and lean means less, and the lean mixture is the quicker one to dry. | Using it for the first layer lets you get on with the top layer next morning."]
    - [partial, "A S1 S2", "A", 2, "A film with lots of oil bends more easily than one with little. | If the lean one is uppermost it breaks up when the paint under it shifts."]
    - [swapped, "C1 C2 A", "A", 0, "Lean paint takes longer to dry than paint containing more oil. | It also forms the more flexible film of the two, so it makes a good foundation."]
    - [misconception, "A A A", "S1", 0, "Oil paint dries as the water in it evaporates into the room. | The fat layer goes on last to seal the picture and make it shine once the water has left."]
    - [half-truth, "S1 C2 S3", "A", 2, "Oily paint dries more slowly, | and it ends up stiffer and more brittle than lean paint. | A lean layer over it would crack as the lower layer moved."]
    - [vague, "A A A", "A", 0, "The layers behave differently because of the oil, so the order matters if you want a good painting."]
- id: chains-cepheid-distance
  language: en
  level: upper-secondary
  prompt: "Explain how astronomers use a Cepheid variable to find the distance to a galaxy."
  max_score: 3
  references: ["They time the period of the star's brightness cycle. Longer-period Cepheids are more luminous, so this gives its true luminosity. Comparing that with its apparent brightness gives the distance by the inverse-square law."]
  ideas: ["They measure how long the star takes to brighten and fade in one cycle", "A longer period means a greater true luminosity, so its luminosity can be inferred", "Comparing true luminosity with how bright it appears from Earth gives the distance"]
  misconceptions: ["They time a signal bounced off the star"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The period of the star's brightness variation is measured. | Longer periods correspond to higher luminosities, which gives its luminosity. | Comparison with the apparent brightness yields the distance."]
    - [own-words, "S1 S2 S3", "A", 3, "Count the days from one flare-up to the next. | Slow blinkers are the powerful ones, so now you know its wattage. | See how faint it looks for that wattage and you know how far off it is."]
    - [terse, "S1 S1 S1", "A", 3, "Time its pulsation, infer luminosity since longer means brighter, and compare with apparent brightness for distance."]
    - [long, "S3 S2 S4", "A", 3, "The method goes back to Henrietta Leavitt, | who found that a Cepheid's real output can be read from its period, the slowest being the most luminous. | Observers photograph the galaxy for months to time one star's cycle. | Setting the real output against the flux reaching the telescope then gives its distance."]
    - [typos, "S1 S2 S3", "A", 3, "they mesure how long it takes to go brite and dim agen | longer peroid = more luminus so u get the real luminosaty | compair that to how brite it looks to get the distence"]
    - [negation, "S2 S3 S4", "C1", 3, "No signal is bounced off it. | They time its brightness cycle, | which reveals its luminosity, as short-period Cepheids are not as luminous as long-period ones. | It doesn't look that bright from here, and the shortfall gives the distance."]
    - [partial, "S1 A A", "A", 1, "Astronomers plot a light curve and read off the time between two peaks of brightness. | Hubble did this for Andromeda and showed that its distance from Earth was enormous."]
    - [partial, "A A S2", "A", 1, "A Cepheid is a standard candle. | If you compare its actual luminosity with how dim it seems to us, the inverse-square law tells you how far away it is."]
    - [swapped, "S1 C2 S3", "A", 2, "They measure how long one cycle of brightening and fading takes. | A shorter period means a greater true luminosity. | Comparing that luminosity with its apparent brightness gives the distance."]
    - [misconception, "A A A", "S1", 0, "They fire a bright laser pulse from Earth and measure how long it takes to bounce back from the star. | A longer wait means a greater distance."]
    - [half-truth, "S1 C2 S3", "A", 2, "They time the star's cycle to confirm it is a Cepheid. | All Cepheids have exactly the same luminosity whatever their period, | and comparing this with how bright it appears gives the distance."]
    - [hedged, "A N1 N2", "A", 0, "A longer period means more luminous, or possibly less. | Then maybe they use apparent brightness, or colour, or parallax, I can't remember."]
- id: chains-supine-late-pregnancy
  language: en
  level: vocational
  prompt: "Explain why a woman in late pregnancy may feel faint when she lies flat on her back."
  max_score: 3
  references: ["The heavy uterus compresses the inferior vena cava. Less blood returns to the heart, so cardiac output falls. Blood pressure drops and the brain receives less blood."]
  ideas: ["The weight of the uterus presses on the inferior vena cava", "Less blood returns to the heart, so it pumps out less", "Her blood pressure falls, which reduces the blood supply to her brain"]
  misconceptions: ["She feels faint because the baby uses up her blood sugar"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The gravid uterus compresses the inferior vena cava. | Venous return and hence cardiac output decrease. | The resulting hypotension reduces cerebral perfusion."]
    - [own-words, "S1 S2 S3", "A", 3, "The womb squashes the big vein bringing blood up from her lower half. | With less coming in, the heart has less to send out. | Her BP dips and her head gets short-changed on blood."]
    - [terse, "S1 S1 S1", "A", 3, "The uterus compresses the vena cava, cutting venous return and cardiac output, so pressure and brain blood flow fall."]
    - [long, "S4 S3 S2", "A", 3, "I saw this during a scan on placement, and rolling her to the left fixed it. | She was dizzy because low blood pressure was leaving her brain underperfused. | Her heart was filling poorly and so ejecting less with each beat, | all because the heavy uterus was resting on her inferior vena cava."]
    - [typos, "S1 S2 S3", "A", 3, "the uteris preses on the infirior vena carva | less blood gets bak to the hart so it pumps less | her blood presure drops and less gos to the brian"]
    - [negation, "S2 S3 S4", "C1", 3, "It has nothing to do with blood sugar. | The uterus is pressing on the vena cava. | The heart doesn't get as much blood back and cannot pump as much, | so pressure falls and not enough reaches the brain."]
    - [partial, "S1 A A", "A", 1, "On her back, the full weight of the womb lies on the inferior vena cava. | The midwife should tilt her to the left and then check her blood pressure and heart rate."]
    - [partial, "A S1 S2", "A", 2, "In that position venous return goes down and takes cardiac output with it. | She becomes hypotensive, so her brain is getting too little blood."]
    - [swapped, "S1 C2 C3", "A", 1, "The uterus presses on the inferior vena cava. | More blood returns to the heart, so it pumps out more. | Her blood pressure rises, which increases the blood supply to her brain."]
    - [misconception, "A A A", "S1", 0, "When she lies down the baby wakes and uses up the sugar in her blood. | Her brain runs low on glucose, so she feels faint until she has a snack."]
    - [wrong-value, "C1 S2 S3", "A", 2, "The vessel that the uterus presses on is the jugular vein. | Less blood returns to the heart and its output drops, | so her pressure falls and the brain gets less blood."]
    - [vague, "A A A", "A", 0, "Her body is under a lot of strain by then, and lying that way affects the circulation somehow."]
- id: chains-wolf-note
  language: en
  level: university
  prompt: "Explain why a cello can produce a stuttering 'wolf' tone on one particular note."
  max_score: 3
  references: ["The note's frequency matches a strong resonance of the body. The body then draws so much energy from the string that its regular vibration breaks down. The bow restarts the vibration and the cycle repeats several times a second, heard as a stutter."]
  ideas: ["The frequency of that note matches a strong resonance of the instrument's body", "The body drains energy from the string until the string's regular vibration breaks down", "The bow restarts the vibration, and the rapid repetition is heard as stuttering"]
  misconceptions: ["A wolf tone means that the cello's wood is cracked"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The note coincides with a strong body resonance. | The body extracts energy from the string until its regular motion collapses. | The bow re-establishes it, and the rapidly repeating cycle is heard as a stutter."]
    - [own-words, "S1 S2 S3", "A", 3, "That pitch is the one the wooden box naturally loves to shake at. | It steals so much from the string that the string loses its rhythm. | Your bow gets it going again, over and over, and that's the stammer."]
    - [terse, "S1 S1 S1", "A", 3, "At the body's resonant pitch it saps the string until vibration collapses, and the bow's rapid repeated restarts make the stutter."]
    - [long, "S2 S3 S4", "A", 3, "Mine is around F sharp on the G string, | which is exactly where the body resonates most strongly. | The top plate swings harder and harder at the string's expense, until the steady oscillation falls apart. | Then the bow builds it up afresh, and this happens so many times a second that it stutters."]
    - [typos, "S1 S2 S3", "A", 3, "the notes frequensy is the same as the bodys resonence | the body takes enrgy from the string till it stops vibrateing proply | the bow starts it agen and this repeets fast so it stuters"]
    - [negation, "S2 S3 S4", "C1", 3, "The cello is not cracked. | The note just matches a body resonance, | and the string loses so much energy to the body that it cannot keep vibrating regularly. | The bow keeps restarting it, which we hear as stuttering."]
    - [partial, "S1 A A", "A", 1, "The body has a strong natural frequency, and the wolf appears on the note that equals it. | Players fit a small brass weight on the string behind the bridge to tame the stuttering."]
    - [partial, "A S1 S2", "A", 2, "The string gives up energy to the body until its normal vibration fails. | The bow sets it off again, and this quick stop-start cycle is the stutter you hear."]
    - [swapped, "S1 C2 A", "A", 1, "The note matches a strong resonance of the body. | The string drains energy from the body until the body's regular vibration breaks down, and the tone suffers."]
    - [misconception, "A A A", "S1", 0, "A wolf shows that there is a crack in the wood of the body. | The two edges rattle together when you bow the string, so it needs gluing by a repairer."]
    - [half-truth, "C1 A S2", "A", 1, "The note matches a resonance of the room, and the instrument's body plays no part. | The bow has to restart the string's vibration many times a second, which sounds like stuttering."]
    - [hedged, "N1 A A", "A", 0, "Could be resonance of the body, could be old strings or too little rosin, I really don't know."]
- id: chains-cotton-gin-slavery
  language: en
  level: upper-secondary
  prompt: "Explain why the cotton gin led to an expansion of slavery in the United States."
  max_score: 3
  references: ["The gin removed seeds from cotton far faster than hand labour. Cotton became so profitable that planters grew it on much more land. Picking was still done by hand, so they demanded more enslaved workers."]
  ideas: ["It separated the seeds from the fibre much faster than people could by hand", "Cotton became highly profitable, so planters grew it on far more land", "Picking still had to be done by hand, so demand for enslaved labour rose"]
  misconceptions: ["The gin was a machine that harvested cotton in the fields"]
  answers:
    - [textbook, "S1 S2 S3", "A", 3, "The gin removed seeds from the fibre far faster than hand cleaning. | Cotton became very profitable and planters greatly expanded their acreage. | Since picking remained manual, demand for enslaved labour increased."]
    - [own-words, "S1 S2 S3", "A", 3, "Getting the pips out used to take fingers all day, and now took minutes. | There were fortunes in the crop, so owners put in field after field. | Every boll still needed a person to pull it, so they enslaved more people."]
    - [terse, "S1 S1 S1", "A", 3, "Faster deseeding made cotton profitable enough to plant far more land, whose hand-picking raised demand for enslaved workers."]
    - [long, "S2 S3 S4", "A", 3, "Some had expected slavery to fade after the Revolution. | Then Whitney's machine cleaned the seeds from fifty pounds a day, against one by hand. | Chasing the profits, planters spread the crop across Alabama and Mississippi. | Harvesting stayed manual, so they bought ever more enslaved people from the Upper South."]
    - [typos, "S1 S2 S3", "A", 3, "it got the seeds out alot quiker then by hand | cotten got realy profitible so they planted way more land | it still had to be piked by hand so they wanted more enslaved workors"]
    - [negation, "S2 S3 S4", "C1", 3, "The gin did not harvest anything. | It removed seeds much faster than hands could, | and the profits led planters to sow far more land. | No machine could do the picking, so demand for enslaved labour grew."]
    - [partial, "S1 A A", "A", 1, "Eli Whitney's gin used wire teeth to pull fibre from seed, many times quicker than a worker could. | It was patented in 1794 and widely copied by planters across the South."]
    - [partial, "A S1 S2", "A", 2, "After the gin there was big money in cotton and plantations took over huge new areas. | All of it was picked by hand, which made planters seek many more enslaved workers."]
    - [swapped, "C1 S2 C3", "A", 1, "The gin did the picking, while separating seeds from fibre was still done by hand. | Cotton became highly profitable and was grown on far more land. | With picking mechanised, the extra enslaved labour was wanted for removing seeds."]
    - [misconception, "A A C1", "S1", 0, "The gin was pulled along the rows and harvested the cotton, ending picking by hand. | Slavery grew because enslaved people were needed to drive and repair the machines."]
    - [half-truth, "S1 C2 A", "A", 1, "It took the seeds out much faster than hand work. | That made cotton unprofitable, so planters grew it on far less land and turned to tobacco."]
    - [vague, "A A A", "A", 0, "It was an important invention that changed the Southern economy and had bad effects that the inventor never expected."]
