# Model-written and model-labelled. README.md gives the format.
- id: mechanisms-decompression
  language: en
  level: upper-secondary
  prompt: "Explain why a diver who surfaces too fast from a long, deep dive gets the bends."
  max_score: 3
  references: ["At depth, high pressure makes extra nitrogen dissolve in the tissues. A rapid ascent drops the pressure so that it comes out as bubbles. These block small vessels and cause pain and injury."]
  ideas: ["At depth, high pressure makes extra nitrogen dissolve in the blood and tissues", "On rapid ascent the pressure drops and the gas comes out of solution as bubbles", "They obstruct small blood vessels, depriving the tissue beyond of its supply"]
  misconceptions: ["The bends is caused by the water crushing the joints"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Way down, the weight of the sea forces more N2 to soak into your body. | Shoot up and it's like whipping the cap off a cola, you fizz. | The froth plugs tiny pipes, so the flesh downstream starves."]
    - [own-words, "S1 S2 S3", "A", 3, "Hyperbaric exposure loads the body with additional inert N2, by Henry's law. | Abrupt decompression leaves it supersaturated, so it effervesces. | The emboli occlude the microcirculation and produce ischaemia."]
    - [messy, "S1 S2 S3", "A", 3, "deep down the presure makes more nitrogin disolve in ur blood | come up quick presure drops it turns to bubbels | they block the little vessles so tissue gets no blood"]
    - [partial, "S1 A A", "A", 1, "The high pressure at depth dissolves extra nitrogen in the diver's blood and tissues. | Dive tables therefore set a maximum rate of ascent and a series of stops."]
    - [partial, "S1 S2 A", "A", 2, "More nitrogen dissolves in the tissues under the pressure of a deep dive. | When the pressure falls quickly it leaves solution and forms bubbles. | The treatment is oxygen in a recompression chamber."]
    - [partial, "A A S1", "A", 1, "Little beads of gas get wedged in the narrowest veins and capillaries, so whatever lies past them goes hungry. | Shoulders and knees usually hurt the worst."]
    - [swapped, "C1 C2 S3", "A", 1, "At depth, high pressure makes nitrogen come out of solution as bubbles. | On rapid ascent the pressure drops and the gas dissolves into the blood. | Any bubbles obstruct small vessels and deprive the tissue of its supply."]
    - [swapped, "S1 C2 S3", "A", 2, "Extra nitrogen dissolves in the blood at the high pressure of depth. | On rapid ascent the pressure rises, squeezing the gas out as bubbles, | which obstruct small vessels and starve the tissue."]
    - [misconception, "A C2 A", "S1", 0, "At depth the high pressure of the water crushes the joints and tissues, and they ache when they spring back on a rapid ascent. | No gas ever comes out of solution inside the body."]
    - [wrong-value, "C1 S2 S3", "A", 2, "The gas that dissolves in the tissues at depth is carbon dioxide rather than nitrogen. | It forms bubbles when a fast ascent drops the pressure, | and they block small vessels, cutting off the tissue's supply."]
    - [vague, "A A A", "A", 0, "The body needs time to get used to the change between being deep and being at the surface, and if it does not get that time things go wrong in the blood."]
- id: mechanisms-stale-bread
  language: en
  level: upper-secondary
  prompt: "Why does a sealed loaf go firm in the fridge, and why does warming revive it?"
  max_score: 3
  references: ["Starch gelatinised in baking slowly recrystallises, making the crumb firm. This happens faster at fridge temperature than at room temperature. Reheating melts the crystals and softens the crumb again."]
  ideas: ["Starch chains gelatinised during baking recrystallise, which makes the crumb firm", "This change runs faster at fridge temperature than at room temperature", "Reheating melts the starch crystals, so the crumb softens again for a while"]
  misconceptions: ["Staling is simply water evaporating from the loaf"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The flour's long carb strands, jumbled by the oven, line back up into stiff orderly stacks. | Chilling hurries that along compared with the counter. | A quick toasting shakes the stacks apart and it's squishy once more."]
    - [own-words, "S1 S2 S3", "A", 3, "Amylopectin retrogrades into ordered, rigid domains. | The rate is greater at 4 °C than at 20 °C. | A few minutes in the oven disorders those domains and restores a tender texture."]
    - [messy, "S2 S3 S4", "C1", 3, "its not drying out | the starch recristalises an the crum gets hard | thats quiker in the frige then in the room | heat it and the cristals melt so its soft agen"]
    - [partial, "S1 A A", "A", 1, "Baking gelatinises the starch, and afterwards its chains recrystallise and firm the crumb. | Bakers call this retrogradation. Wrapping the loaf does not prevent it."]
    - [partial, "A S1 A", "A", 1, "Staling goes faster at fridge temperature than at room temperature, although mould grows more slowly. | It is best to use a bread bin, or to slice the loaf and freeze it."]
    - [partial, "S1 A S2", "A", 2, "The carb molecules that were loosened by cooking lock back into neat, hard rows. | Pop it in the oven and the rows come undone, so it's springy for an hour or so."]
    - [swapped, "S1 C2 S3", "A", 2, "The gelatinised starch recrystallises and the crumb turns firm. | This change runs faster at room temperature than at fridge temperature. | Reheating melts the crystals and softens it again."]
    - [swapped, "C1 S2 C3", "A", 1, "Starch crystals formed in baking melt, which makes the crumb firm. | This goes faster in the fridge than at room temperature. | Reheating recrystallises the starch, so the crumb softens again."]
    - [misconception, "C1 A C2", "S1", 0, "The starch does not change at all, the crumb is firm just because water evaporates in the fridge. | Reheating softens it only by drawing steam from the oven, as there are no crystals to melt."]
    - [half-truth, "C1 S2 A", "A", 1, "It is the gluten, rather than the starch, that recrystallises after baking and makes the crumb firm. | The firming is quicker in a fridge than at room temperature."]
    - [hedged, "N1 N2 A", "A", 0, "Could be starch crystals, could be gluten, could be the yeast, I am guessing. | The fridge either speeds it up or slows it down."]
- id: mechanisms-water-hammer
  language: en
  level: upper-secondary
  prompt: "Why do pipes bang when a washing machine valve snaps shut, and how does an arrestor help?"
  max_score: 3
  references: ["Closing the valve suddenly stops a moving column of nearly incompressible water. Its momentum produces a pressure spike that travels back along the pipe. An arrestor's gas cushion compresses and absorbs the surge."]
  ideas: ["A moving column of nearly incompressible water is brought to a sudden stop", "A pressure spike travels back along the pipe from the valve and jolts it", "Gas in the arrestor is compressed and so absorbs the energy of the surge"]
  misconceptions: ["The bang is the sound of air trapped in the pipes"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The flow has no give in it and gets halted dead, like a train hitting the buffers. | A thump races upstream and shakes the plumbing. | The gadget has a pocket of air that squashes like a pillow and takes the hit."]
    - [own-words, "S3 S1 S2", "A", 3, "The little canister holds an air spring which squeezes up and soaks up the blow. | Without it, rushing liquid that can't be squashed has to halt instantly, | and a shock runs the other way up the copper, rattling it."]
    - [messy, "S1 S2 S3", "A", 3, "the water is moveing and cant compres and it gets stoped all of a suden | presure spike gos back down the pipe and jerks it | gas in the arester squishes an absorbs it"]
    - [partial, "S1 A A", "A", 1, "A solenoid valve closes in milliseconds, so the moving water, which is almost incompressible, is stopped abruptly. | Plumbers call the noise water hammer and fit an arrestor close to the valve."]
    - [partial, "A S1 S2", "A", 2, "A spike of pressure runs back from the valve and jolts the pipe against its clips. | The arrestor contains gas, which compresses to absorb the surge."]
    - [partial, "A A S1", "A", 1, "That fitting is a sealed tube with air behind a plunger, and the air squashes to cushion the knock. | It screws on behind the appliance and is cheap."]
    - [swapped, "S1 S2 C3", "A", 2, "The moving, incompressible water is stopped suddenly. | A pressure spike travels back along the pipe and jolts it. | In the arrestor the water is compressed while the gas stays rigid, and this absorbs the surge."]
    - [swapped, "C1 C2 S3", "A", 1, "A stationary column of highly compressible water is suddenly set moving. | A pressure spike starts at the mains and travels forward to the valve. | Gas in the arrestor is compressed and absorbs the energy."]
    - [misconception, "A A C2", "S1", 0, "The bang is the sound of air trapped in the pipe popping near the valve. | The arrestor compresses nothing and works by venting that gas to the outside."]
    - [opposite, "S1 C2 A", "A", 1, "When the valve shuts, a moving column of almost incompressible water stops all at once. | The pressure in the pipe stays perfectly steady, so the noise is only the valve clicking."]
    - [vague, "A A A", "A", 0, "It is all to do with the forces in the plumbing when the machine changes what it is doing. The arrestor is designed to sort that out and keep things quiet."]
- id: mechanisms-rhesus
  language: en
  level: university
  prompt: "Why is the second RhD-positive baby of an untreated RhD-negative mother at risk of anaemia?"
  max_score: 4
  references: ["Fetal RhD-positive red cells enter the mother's blood at the first birth, and she makes anti-D antibodies and memory cells. In a later pregnancy her IgG crosses the placenta. It marks the fetal red cells for destruction."]
  ideas: ["At the first delivery, fetal red cells leak into the mother's circulation", "The mother is sensitised and makes antibodies against the D antigen", "In the next pregnancy her IgG antibodies cross the placenta to the fetus", "The fetal red cells are coated with antibody and then destroyed"]
  misconceptions: ["Mother and fetus share one bloodstream throughout pregnancy"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "When child one is born, a bit of its blood gets into mum. | Her defences learn the rhesus marker as an enemy and build weapons against it. | With child two those weapons slip through the afterbirth into the baby, | latch onto its oxygen carriers and get them smashed."]
    - [own-words, "S1 S2 S3 S4", "A", 4, "Fetomaternal haemorrhage during the earlier labour | alloimmunises the woman, who raises anti-D. | This immunoglobulin passes transplacentally in a subsequent gestation | and opsonises the offspring's erythrocytes, which are haemolysed."]
    - [messy, "S1 S2 S3 S4", "A", 4, "at 1st birth babys red cells get in the mums blood | she makes antibodys to the D antigin | next time they cross the plasenta to the baby | stick on its red cells and there destroyd"]
    - [partial, "S1 S2 A A", "A", 2, "Some fetal red cells pass into the maternal circulation at the first delivery. | She becomes sensitised and produces anti-D antibodies. | An injection within 72 hours would have protected the next pregnancy."]
    - [partial, "A A S1 A", "A", 1, "During the second pregnancy maternal IgG is able to cross the placenta and reach the fetus. | The fetus is monitored by Doppler ultrasound and may need a transfusion of red cells."]
    - [partial, "A A A S1", "A", 1, "The unborn child's blood corpuscles get plastered with immune tags and are then broken up by its spleen. | It may be born pale, puffy and yellow."]
    - [swapped, "C1 C2 C3 C4", "A", 0, "At the first delivery the leak is of the mother's red cells into the fetal circulation. | It is the fetus that makes antibodies against the D antigen. | These cross the placenta to the mother, | and her red cells are the ones destroyed."]
    - [swapped, "S1 S2 C3 S4", "A", 3, "Fetal red cells enter the mother at the first delivery, | and she makes antibodies to the D antigen. | Next pregnancy her IgM crosses the placenta, whereas IgG cannot. | The coated fetal red cells are destroyed."]
    - [misconception, "A A A C2", "S1", 0, "Mother and fetus share a single circulation all through pregnancy, so her negative blood dilutes the baby's positive blood. | No fetal red cells are destroyed, they are just spread more thinly."]
    - [half-truth, "S1 S2 S3 C4", "A", 3, "Fetal cells leak into her blood at the first birth | and she forms anti-D. | Her IgG crosses the placenta in the next pregnancy, | where it destroys the white cells and leaves the red cells untouched."]
    - [vague, "A A A A", "A", 0, "Their blood groups do not match, and that matters more the second time because of what went on the first time, so doctors keep a close eye on it."]
- id: mechanisms-apical-pinching
  language: en
  level: upper-secondary
  prompt: "Why does pinching out the tip of a young fuchsia make it bushier?"
  max_score: 2
  references: ["The shoot tip makes auxin, which moves down the stem and keeps lateral buds dormant. Removing the tip lowers the auxin level, so those buds grow into side shoots."]
  ideas: ["Auxin from the shoot tip moves down the stem and inhibits the lateral buds", "Once the tip is removed, the lateral buds grow out into side shoots"]
  misconceptions: ["The cut end itself splits into several new stems"]
  answers:
    - [own-words, "S1 S2", "A", 2, "The top is like a boss sending a hormone memo to the nubs below telling them to stay asleep. | Sack the boss and the nubs wake up and become branches."]
    - [own-words, "S2 S1", "A", 2, "Behead it and the little eyes in the leaf joints sprout into new limbs. | Until then a growth chemical trickling from the crown had been holding them back."]
    - [messy, "S1 S2", "A", 2, "the tip makes oxin wich gos down and stops the latteral buds | so if u take it of them buds grow in to side shoots and its bushyer"]
    - [partial, "S1 A", "A", 1, "An intact plant shows apical dominance, since auxin travels down from the shoot tip and inhibits the lateral buds. | In the wild this helps it compete for light."]
    - [partial, "A S1", "A", 1, "After the tip is removed, the lateral buds lower on the stem grow out as side shoots. | Each can carry flowers, so the display is later but fuller."]
    - [partial, "A S1", "A", 1, "Nip off the top and the tiny bumps where the leaves join start turning into branches. | Gardeners do it two or three times in spring, with finger and thumb."]
    - [swapped, "C1 S2", "A", 1, "Auxin from the lateral buds moves up the stem and inhibits the shoot tip. | When the tip is removed the lateral buds grow out into side shoots."]
    - [swapped, "C1 C2", "A", 0, "Auxin from the shoot tip moves down the stem and stimulates the lateral buds. | Once the tip is removed, the lateral buds stop growing and become dormant."]
    - [misconception, "A C2", "S1", 0, "When the shoot tip is removed, the cut end of the stem splits into several new stems as it heals. | The lateral buds stay dormant and take no part."]
    - [wrong-value, "C1 S2", "A", 1, "The lateral buds are inhibited by chlorophyll, not by any hormone, moving down from the tip. | Removing the tip lets those buds develop into side shoots."]
    - [hedged, "N1 N2", "A", 0, "Auxin perhaps inhibits buds, or perhaps it encourages them, I forget. | Without the tip the side shoots may grow or they may not."]
- id: mechanisms-turbo-intercooler
  language: en
  level: upper-secondary
  prompt: "Explain how a turbocharger with an intercooler raises an engine's power."
  max_score: 4
  references: ["Exhaust gas spins a turbine, which drives a compressor that pressurises the intake air. The intercooler cools this air and makes it denser. With more oxygen in each cylinder, more fuel can be burnt."]
  ideas: ["Exhaust gas leaving the engine spins the turbine wheel at high speed", "The compressor on the same shaft raises the pressure of the intake air", "The intercooler lowers the temperature of the charge, making it denser", "More oxygen in each cylinder allows more fuel to be burnt per stroke"]
  misconceptions: ["The turbo blows exhaust back into the cylinders to be burnt again"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "Waste fumes whirl a little windmill. | That turns a fan which crams in what the motor breathes. | A radiator chills it so it packs tighter, | and with extra O2 in the pots you can light more petrol every bang."]
    - [own-words, "S4 S3 S2 S1", "A", 4, "A bigger lungful means a bigger squirt of diesel can go up each time. | The lungful is made thicker by taking the warmth out, | after being squeezed by a blower, | joined to a pinwheel that the tailpipe flow whizzes round."]
    - [messy, "S1 S2 S3 S4", "A", 4, "exaust spins the turbin | that turns the compresser wich ups the presure of the air going in | intercoller cools it so its denser | more oxigen so u can burn more feul"]
    - [partial, "S1 S2 A A", "A", 2, "The exhaust gas drives a turbine at very high speed, | and a compressor on its shaft pressurises the intake air. | The air then passes through the intercooler on its way to the cylinders."]
    - [partial, "A A S1 S2", "A", 2, "The intercooler cools the charge and so increases its density. | Each cylinder then holds more oxygen, and more fuel can be burnt on every power stroke."]
    - [partial, "S1 A A A", "A", 1, "The burnt fumes rushing out whirl a tiny windmill incredibly fast, using energy that would be thrown away. | It takes a moment to get going, which drivers feel as lag."]
    - [swapped, "C1 C2 S3 S4", "A", 2, "Intake air spins the turbine wheel at high speed, | and the compressor on the same shaft raises the pressure of the exhaust gas. | The intercooler makes the charge cooler and denser, | so more oxygen burns more fuel."]
    - [swapped, "S1 S2 C3 A", "A", 2, "Exhaust gas spins the turbine, | which drives the compressor to raise the intake pressure. | The intercooler lowers the density of the charge, making its temperature higher before it reaches each cylinder."]
    - [misconception, "S1 C2 A A", "S2", 1, "Exhaust gas spins the turbine at high speed. | Instead of intake air, the compressor pressurises that exhaust and blows it back into each cylinder to be burnt a second time."]
    - [half-truth, "A S1 C2 S3", "A", 2, "The compressor raises the pressure of the intake air. | The intercooler cools only the oil and has no effect on the charge. | The extra oxygen in the cylinders lets more fuel burn."]
    - [hedged, "N1 N1 N2 A", "A", 0, "There is a turbine and a compressor and maybe one drives the other, with exhaust or air or a belt. | The intercooler makes something either more or less dense."]
- id: mechanisms-hyperventilation-tingling
  language: en
  level: university
  prompt: "A panicking patient breathes very fast and develops tingling fingers and hand cramps. Explain why."
  max_score: 4
  references: ["Overbreathing removes carbon dioxide and the blood pH rises. Albumin then binds more calcium, lowering the ionised fraction. Nerves become more excitable and fire spontaneously."]
  ideas: ["Hyperventilation removes carbon dioxide faster than the body can produce it", "The pH of the blood rises, which is a respiratory alkalosis", "More calcium binds to albumin, so the free ionised calcium falls", "Peripheral nerves become more excitable and begin to fire spontaneously"]
  misconceptions: ["The tingling is caused by too much oxygen in the blood"]
  answers:
    - [own-words, "S1 S2 S3 S4", "A", 4, "All that panting blows off CO2 quicker than it's made. | What's in her veins turns less acidic. | A carrier protein then mops up Ca, leaving less of it loose, | and the wiring to her hands gets trigger-happy and goes off by itself."]
    - [own-words, "S4 S3 S2 S1", "A", 4, "The neurons in his arms are on a hair trigger, sending signals unasked. | They're short of unattached Ca, as plasma protein has grabbed it. | That happens when the circulation swings basic, | because he's huffed out too much CO2."]
    - [messy, "S1 S2 S3 S4", "A", 4, "she breaths out to much carbon dioxid | so ph gos up alkolosis | calcuim sticks to albumen so less free calcuim | nerves get exitable and fire on there own"]
    - [partial, "S1 S2 A A", "A", 2, "Hyperventilation clears carbon dioxide faster than it is produced, | so the blood pH rises. | The nurse should stay with the patient and coach slow breathing until the tingling passes."]
    - [partial, "A A S1 S2", "A", 2, "Albumin binds a larger share of the calcium, and the ionised level drops. | This makes peripheral nerves more excitable, so they discharge spontaneously and cause carpopedal spasm."]
    - [partial, "S1 A A A", "A", 1, "Puffing away like that gets rid of CO2 quicker than you can replace it. | It feels frightening, which makes people puff harder still, but it soon wears off."]
    - [swapped, "S1 C2 C3 S4", "A", 2, "Hyperventilation removes too much carbon dioxide. | The blood pH falls, a respiratory acidosis. | Less calcium binds to albumin, so free ionised calcium rises. | The nerves become more excitable and fire spontaneously."]
    - [swapped, "C1 S2 S3 C4", "A", 2, "The body produces carbon dioxide faster than hyperventilation can remove it. | The blood pH rises, | more calcium binds to albumin and the ionised level falls. | Peripheral nerves become less excitable and stop firing."]
    - [misconception, "C2 C2 A A", "S1", 0, "Hyperventilation floods the blood with too much oxygen, and it is this oxygen that tingles in the fingers. | Carbon dioxide and pH both remain exactly as they were."]
    - [wrong-value, "S1 C2 A S3", "A", 2, "Carbon dioxide is breathed off faster than it is made, | which takes the pH of the blood from 7.4 to about 6.9. | The peripheral nerves become overexcitable and fire spontaneously."]
    - [vague, "A A A A", "A", 0, "Breathing like that changes the levels of gases and minerals in the blood, and the nerves and muscles are affected by those, so the hands feel strange."]
- id: mechanisms-pothole-pumping
  language: en
  level: university
  prompt: "Explain how a bitumen road that is cracked but sound in autumn gets potholes from wet weather and lorries, even without frost."
  max_score: 3
  references: ["Rain seeps through the cracks and softens the sub-base. Wheel loads pump water and fine particles out, leaving voids. The unsupported asphalt flexes and breaks away."]
  ideas: ["Rainwater seeps through the cracks and softens the sub-base beneath the asphalt", "Passing wheel loads pump fine particles out with the water, leaving voids", "The unsupported asphalt flexes under traffic until it breaks into pieces"]
  misconceptions: ["Rainwater dissolves the bitumen"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Wet gets down the splits and turns the foundation to porridge. | Every truck squirts some of the muck back up, so a hollow forms. | With nothing under it, the blacktop bends again and again and snaps like a biscuit."]
    - [own-words, "S3 S2 S1", "A", 3, "The crust ends up bridging thin air, so it bows and shatters when driven on. | The gap is there because tyres keep squeezing silty slurry out, | after showers trickled in and made the bed mushy."]
    - [messy, "S1 S2 S3", "A", 3, "rain gets in the craks an the sub base gos soft | weels pump the fine bits out leaving voyds | then the ashfalt has no suport it flexs and brakes up"]
    - [partial, "S1 A A", "A", 1, "Cracks let rainwater into the sub-base, which softens when it is saturated. | This is why councils seal cracks in the asphalt before winter, especially on routes with heavy traffic."]
    - [partial, "A S1 S2", "A", 2, "Each wheel load pumps out water carrying fine particles, and voids develop. | The asphalt above them is unsupported, so traffic flexes it until it breaks apart."]
    - [partial, "A A S1", "A", 1, "Once the top layer has nothing holding it up, it bends under every vehicle and finally crumbles into chunks. | Patching is only a short-term fix."]
    - [swapped, "S1 C2 S3", "A", 2, "Rainwater seeps through the cracks and softens the sub-base. | Passing wheel loads pump fine particles in with the water, filling the voids. | The poorly supported asphalt flexes until it breaks up."]
    - [swapped, "C1 S2 C3", "A", 1, "Rainwater seeps through the cracks and hardens the sub-base. | Wheel loads pump out fine particles and leave voids. | The sub-base then flexes and breaks into pieces while the asphalt stays whole."]
    - [misconception, "C2 A A", "S1", 0, "Rainwater dissolves the bitumen in the asphalt, and passing wheels carry the solution away. | The sub-base stays dry and firm, since the water never gets that far."]
    - [opposite, "S1 C2 A", "A", 1, "Water runs down the cracks and weakens the sub-base under the asphalt. | The fine particles stay exactly where they are, and wheel loads create no voids at all."]
    - [vague, "A A A", "A", 0, "Roads take a lot of punishment from weather and heavy vehicles, and small problems turn into big ones over time if nobody comes out to mend them."]
- id: mechanisms-boiled-sweet
  language: en
  level: upper-secondary
  prompt: "Why does adding glucose syrup stop a boiled sugar sweet from turning grainy?"
  max_score: 2
  references: ["The cooling syrup is supersaturated, so sucrose tends to crystallise. Glucose molecules get in the way of sucrose joining the lattice, so the sweet sets as a smooth glass."]
  ideas: ["The cooling syrup is supersaturated, so its sucrose tends to form crystals", "Glucose molecules obstruct sucrose from joining the lattice, keeping the sweet smooth"]
  misconceptions: ["The grains are sugar that never dissolved", "Glucose works by making the mixture more watery"]
  answers:
    - [own-words, "S1 S2", "A A", 2, "Off the heat, the pan holds more table sugar than it really can, so that wants to drop out as grit. | The added stuff is like odd-shaped bricks thrown in with Lego, blocking the stacking, so it stays glassy."]
    - [own-words, "S2 S1", "A A", 2, "The newcomer barges between the ordinary sugar bits so they can't line up, and you get no crunch. | Left alone they would clump into gems, as the liquid is overloaded with them once it's colder."]
    - [messy, "S1 S2", "A A", 2, "wen it cools its supersaterated so the sucros wants to make cristals | glucoze gets in the way so it cant join the latice and it stays smoothe"]
    - [partial, "S1 A", "A A", 1, "Boiling drives off water, so on cooling the syrup is supersaturated and sucrose readily crystallises. | Recipes for smooth sweets therefore call for glucose and tell you not to stir."]
    - [partial, "A S1", "A A", 1, "Glucose molecules have a different shape and hinder sucrose from attaching to a lattice, so the texture stays smooth. | Honey can be used in the same way."]
    - [partial, "S1 A", "A A", 1, "As it loses heat there is far more table sugar in there than the liquid can carry, and it is itching to turn into little hard gems. | Toffee makers dread that."]
    - [swapped, "C1 C2", "A A", 0, "It is the glucose, rather than the sucrose, that is supersaturated and tends to form crystals. | Sucrose molecules obstruct glucose from joining the lattice, keeping the sweet smooth."]
    - [swapped, "S1 C2", "A A", 1, "Sucrose tends to crystallise because the cooling syrup is supersaturated. | Glucose molecules help sucrose to join the lattice, which keeps the sweet smooth."]
    - [misconception, "C1 A", "S1 S2", 0, "No crystals form on cooling, the grains are just sucrose that never dissolved in the first place. | Glucose syrup works by making the mixture more watery, so the sweet is smooth."]
    - [half-truth, "C1 S2", "A A", 1, "The cooling syrup is far below saturation, which is why its sucrose forms crystals. | Glucose gets in the way of sucrose joining the lattice, so the sweet remains smooth."]
    - [hedged, "N1 N2", "A A", 0, "The syrup is saturated or unsaturated or supersaturated, one of those. | Glucose might block the lattice or might build it, I am not certain."]
