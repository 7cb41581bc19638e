# Model-written and model-labelled. README.md in this folder gives the format.
- id: mixed-sick-sheep
  language: en
  level: vocational
  prompt: "Give two signs that a ewe may be unwell when you check the flock."
  max_score: 2
  references: ["Any two: off her feed, apart from the flock, lame, scouring, discharge from eyes or nose."]
  ideas: ["Not eating", "Stands apart from the flock", "Lameness", "Scouring (diarrhoea)", "Discharge from the eyes or nose"]
  answers:
    - [own-words, "S2 S1 A A A", "", 2, "She's off on her own by the hedge | and shows no interest when you fill the trough."]
    - [terse, "A A S1 A S2", "", 2, "limping, | snotty"]
    - [typos, "S2 A A S1 A", "", 2, "shes got diarear | and wont eat her feeed"]
    - [partial, "A A S1 A A", "", 1, "Hobbling about and holding one foot up."]
    - [partial, "A A A A S1", "", 1, "There is discharge from her eyes."]
    - [swapped, "C1 C2 A A A", "", 0, "She is eating well | and stays with the flock."]
    - [misconception, "A A A A A", "", 0, "Lying down chewing the cud is a clear sign of illness, | and so is a greasy fleece."]
    - [wrong-value, "A A S1 C2 A", "", 1, "lame, | firm normal droppings"]
    - [hedged, "N1 A A A A", "", 0, "Something about eating, more or less, I couldn't say."]
    - [negation, "S1 A S2 A A", "", 2, "She isn't grazing | and can't put weight on a leg."]
    - [vague, "A A A A A", "", 0, "She just doesn't look right."]
    - [denied, "A S1 C2 A A", "", 1, "Standing apart from the flock, | and not being lame."]
- id: mixed-hay-silage
  language: en
  level: vocational
  prompt: "Compare how grass is preserved as hay and as silage."
  max_score: 3
  references: ["Hay is dried to about 85% dry matter. Silage is stored moist, compacted and sealed from the air, so that bacteria ferment its sugars to lactic acid."]
  ideas: ["Hay is preserved by drying", "Silage is preserved by fermentation (acid)", "Air must be kept out of silage"]
  misconceptions: ["Silage is just grass that has been left to rot"]
  answers:
    - [own-words, "S1 S3 S2", "A", 3, "For hay you let the sun take the moisture out. | The other gets rolled and sheeted so oxygen can't reach it | and it pickles itself."]
    - [terse, "S1 S2 S3", "A", 3, "hay dried; | silage fermented, | airtight"]
    - [typos, "S1 S3 S2", "A", 3, "hay is dryed in the feild | silige is rapped to keep air out | so it firments"]
    - [partial, "A A S1", "A", 1, "Silage bales get layers of plastic to seal them from the atmosphere."]
    - [partial, "S1 S2 A", "A", 2, "Hay is preserved by drying, | whereas silage is preserved by fermentation."]
    - [swapped, "C2 C1 C3", "A", 0, "Silage is preserved by drying. | Hay is preserved by fermentation, | so it's the hay rather than the silage that needs air kept out."]
    - [misconception, "A C1 C2", "S1", 0, "Silage is simply grass left to rot down like compost, | and you turn the heap to let plenty of air in."]
    - [wrong-value, "S1 C2 S3", "A", 2, "Hay's dried. | Silage keeps because it turns alkaline | once the air's shut out."]
    - [hedged, "N1 N1 A", "A", 0, "One gets dried and one ferments, don't ask me which."]
    - [negation, "S1 S3 S4", "C2", 3, "Hay won't keep unless it's dried. | Silage isn't rotten grass, | it's fermented, | and no air can be allowed in."]
    - [list, "N1 N1 N1", "A", 0, "drying, clamp, fermentation, air, baler"]
    - [opposite, "S1 S2 C4", "A", 2, "Hay is dried | and silage ferments. | Air has to be kept out of the clamp. | Leave the clamp open so air gets through it."]
- id: mixed-safe-sleep
  language: en
  level: vocational
  prompt: "Describe how to put a four-month-old baby down to sleep safely in the nursery."
  max_score: 3
  references: ["On their back on a firm, flat mattress in a clear cot with no pillows, toys or bumpers. Keep the room at 16-20 °C and do not let the baby overheat. Stay in the room and check often."]
  ideas: ["Place the baby on their back", "No pillows, toys or bumpers in the cot", "Avoid overheating (room 16-20 °C, light bedding)"]
  misconceptions: ["Lay the baby on their front to prevent choking"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Lie them facing the ceiling, | with teddies and cushions all taken out, | and just a thin layer so they stay comfortably cool."]
    - [terse, "S1 S2 S3", "A", 3, "on back, | clear cot, | room 18C"]
    - [typos, "S1 S2 S3", "A", 3, "lay them on there bak | no pillos or toys | and dont let them get to hot"]
    - [partial, "A S1 A", "A", 1, "I'd strip the cot so there's only the mattress and a fitted sheet."]
    - [partial, "S1 A S2", "A", 2, "Place the baby on their back | and avoid overheating."]
    - [swapped, "S1 C2 C3", "A", 1, "Place the baby on their back, | with pillows and bumpers in the cot, | and keep them as hot as possible."]
    - [misconception, "C1 A A", "S1", 0, "Babies should be settled on their tummy so that any milk drains out and they cannot choke."]
    - [wrong-value, "S1 S2 C3", "A", 2, "On their back | in an empty cot | with the room at 28 degrees."]
    - [hedged, "N1 N2 A", "N1", 0, "Back or front, the advice keeps changing. | Not sure if pillows are allowed."]
    - [negation, "S2 S3 S4", "C1", 3, "Never on their front, | always face up. | Nothing soft in with them | and no hat or heavy covers that make them too warm."]
    - [long, "S5 S4 A", "A", 2, "I would look at the routine the parents gave us and watch for signs like eye rubbing. | Then I change the nappy, dim the lights and sing something quiet because it helps them settle. | The time goes on the sleep chart and we sign it every ten minutes. | Before they go in I remove any cuddly toys and pillows, | and I always lower them in on their back."]
    - [vague, "A A A", "A", 0, "Make them comfy and follow the setting's policy."]
- id: mixed-nursery-goodbye
  language: en
  level: vocational
  prompt: "A two-year-old cries every morning when her father leaves the nursery. Suggest one way to help her settle and explain why it would work."
  max_score: 2
  references: ["Many answers possible, e.g. the same key person greets her each day, because a familiar adult makes her feel secure."]
  ideas: ["Suggests a suitable way to help the child settle", "Explains how the suggestion helps her"]
  misconceptions: ["The parent should sneak away without saying goodbye"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Let her bring her blanket in with her. | It smells of home so she has something reassuring to hold."]
    - [terse, "S1 S2", "A", 2, "Same goodbye routine daily - | predictable, so less anxious."]
    - [typos, "S1 S2", "A", 2, "have her faverite puzzel out ready | it destracts her and gives her somthing to look foward to"]
    - [partial, "S1 A", "A", 1, "Make a little book of family photos for her."]
    - [partial, "S1 A", "A", 1, "To help the child settle, her key person should greet her."]
    - [swapped, "C1 C2", "A", 0, "Have a different adult greet her each day, | because unfamiliar people make her feel secure."]
    - [misconception, "C1 C2", "S1", 0, "Dad should slip out while she isn't looking. | If she never sees him go she can't develop separation anxiety."]
    - [wrong-value, "S1 C2", "A", 1, "Give her her own teddy to cuddle, | because it will make her forget she has a dad for good."]
    - [hedged, "N1 A", "A", 0, "A toy perhaps, or ignoring it, or sending her home, who knows."]
    - [negation, "S2 S3", "C1", 2, "He shouldn't sneak off. | He should hug her and say he'll be back after lunch, | so she isn't left afraid that he's vanished."]
    - [meta, "N1 N1", "A", 0, "I have suggested a suitable strategy and fully explained how it helps."]
    - [echo, "A A", "A", 0, "You should help her settle when her father leaves because she cries."]
- id: mixed-lifting
  language: en
  level: vocational
  prompt: "Describe the correct technique for lifting a box from the warehouse floor."
  max_score: 3
  references: ["Check the load and route. Feet apart, bend the knees, keep the back fairly straight, hold the load close and turn with the feet rather than twisting."]
  ideas: ["Bend at the knees rather than the back", "Keep the load close to the body", "Do not twist while lifting"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Squat down and let your legs do the work. | Hug it in to your belly, | and step round if you need to face another way."]
    - [terse, "S1 S2 S3", "", 3, "knees bent, | hold it close, | no twisting"]
    - [typos, "S1 S2 S3", "", 3, "bend ur nees not ur back | keep it clost to you | dont twisst"]
    - [partial, "A A S1", "", 1, "Shoulders and hips stay pointing the same way the whole time."]
    - [partial, "S1 S2 A", "", 2, "Bend at the knees | and keep the load close to your body."]
    - [swapped, "C1 S2 S3", "", 2, "Bend at the back rather than the knees, | keep the load close | and do not twist."]
    - [misconception, "C1 A C2", "", 0, "Lock your legs and use the strong muscles of the spine. | Swinging round from the waist as you lift saves effort."]
    - [wrong-value, "S1 C2 S3", "", 2, "crouch down, | hold it out at arms length, | dont twist"]
    - [hedged, "N1 N2 A", "", 0, "You bend either the knees or the back | and hold it near or far, one or the other."]
    - [negation, "S1 S2 S3", "", 3, "Don't stoop, use your knees. | Never let it get far from your body | and don't rotate your spine."]
    - [list, "N1 N1 N1", "", 0, "knees, back, load, body, twisting, TILE"]
    - [denied, "S1 C2 A", "", 1, "Bend at the knees | and do not keep the load close to the body."]
- id: mixed-ladder
  language: en
  level: vocational
  prompt: "State any two precautions when using a leaning ladder on site."
  max_score: 2
  references: ["Inspect it first; set it at 75 degrees (1 out, 4 up) on firm level ground; tie it; keep three points of contact."]
  ideas: ["Inspect the ladder for damage before use", "Set it at 75 degrees (1 out for every 4 up)", "Stand it on firm, level ground", "Keep three points of contact", "Secure the ladder (tied or footed)"]
  answers:
    - [own-words, "S1 A A A S2", "", 2, "Look it over for cracked rungs or bent sides first, | then lash the top to something solid."]
    - [terse, "A S1 A S2 A", "", 2, "1 in 4 rule, | 3 point contact"]
    - [typos, "S2 A S1 A A", "", 2, "put it on ferm levle grownd | and chek its not damiged"]
    - [partial, "A A A S1 A", "", 1, "Have both feet and a hand on it at all times."]
    - [partial, "A A A A S1", "", 1, "Make sure the ladder is secured."]
    - [swapped, "A C1 S2 A A", "", 1, "Set it 4 out for every 1 up | on firm, level ground."]
    - [misconception, "A A C1 C2 A", "", 0, "On a slope, pack one leg up with loose bricks. | Climb with a tool in each hand, as feet alone give enough contact."]
    - [wrong-value, "A C1 A A S2", "", 1, "45 degree angle | and tie it off"]
    - [hedged, "A N1 A N2 A", "", 0, "There's an angle, 60 or 75 or 90, | and some number of points of contact?"]
    - [negation, "S1 A S2 A A", "", 2, "Never go up without checking it for faults. | Don't put it on soft or uneven ground."]
    - [vague, "A A A A A", "", 0, "Be careful and use common sense so you don't fall."]
    - [opposite, "S1 A A A C3", "", 1, "Inspect it for damage. | Secure it. | It should be left loose, never tied or footed."]
- id: mixed-wall-bricks
  language: en
  level: vocational
  prompt: "A half-brick wall is 5 m long and 2 m high. At 60 bricks per square metre, plus 5% for waste, how many bricks should be ordered? Show each step."
  max_score: 3
  references: ["5 x 2 = 10 m². 10 x 60 = 600 bricks. 5% is 30, so order 630."]
  ideas: ["Wall area is 10 m²", "600 bricks before waste", "630 bricks including waste"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The face comes to ten square metres, | which takes six hundred. | With thirty spare for breakages I'd ask for six hundred and thirty."]
    - [terse, "S1 S2 S3", "", 3, "5x2=10, | x60=600, | x1.05=630"]
    - [typos, "S1 S2 S3", "", 3, "areea is 10 sq meters | thats 600 briks | plus waist is 630"]
    - [partial, "S1 A A", "", 1, "Length times height gives ten metres squared to cover."]
    - [partial, "A A S1", "", 1, "Order 630 bricks including waste."]
    - [swapped, "S1 C2 C3", "", 1, "Wall area is 10 m². | 630 bricks before waste | and 600 including waste."]
    - [misconception, "S1 S2 C3", "", 2, "The area is 10 m², | giving 600 bricks. | Waste is deducted from the order, so 570 are required."]
    - [wrong-value, "S1 S2 C3", "", 2, "5x2=10, | x60=600, | +5% = 605"]
    - [hedged, "A N1 N1", "", 0, "600, 630, 660, somewhere round there"]
    - [negation, "S1 S2 S3", "", 3, "No openings, so the area is 10 m². | That's 600 without waste, | which won't be enough, so order 630."]
    - [half-truth, "C1 C2 C3", "", 1, "Area 5+2 = 7 m², | 7 x 60 = 420, | add 5% = 441."]
    - [fragment, "A A A", "", 0, "first work out the"]
- id: mixed-brake-fluid
  language: en
  level: vocational
  prompt: "Explain why brake fluid has to be changed about every two years."
  max_score: 3
  references: ["Glycol brake fluid is hygroscopic. Absorbed water lowers its boiling point, so under hard braking it can form vapour, which compresses and gives a spongy pedal or brake failure."]
  ideas: ["The fluid absorbs moisture (is hygroscopic)", "Its boiling point falls", "Vapour in the lines compresses, so braking is weaker / pedal is spongy"]
  misconceptions: ["Topping up the reservoir is as good as changing the fluid"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It soaks up damp from the air, | so it takes less heat to make it bubble. | Those bubbles squash and your foot goes to the floor."]
    - [terse, "S1 S2 S3", "A", 3, "hygroscopic, | lower b.p., | vapour = soft pedal"]
    - [typos, "S1 S2 S3", "A", 3, "it absorbes water | so boils at a lower temprature | and the steam makes the peddle spungy"]
    - [partial, "S1 A A", "A", 1, "Over time it draws in water through the hoses and cap."]
    - [partial, "A S1 S2", "A", 2, "The boiling point falls with age, | and vapour in the lines compresses, making the pedal spongy."]
    - [swapped, "C1 C2 A", "A", 0, "The fluid loses moisture | so its boiling point rises."]
    - [misconception, "A A A", "S2", 0, "The fluid is burned up each time you brake. | Keeping the reservoir topped up to MAX does the same job as a change."]
    - [wrong-value, "S1 S2 C3", "A", 2, "Takes in water, | boils sooner, | and the vapour makes the pedal firmer and the brakes stronger."]
    - [hedged, "N1 N2 A", "A", 0, "Might be moisture, might be dirt. | The boiling point goes up or down."]
    - [negation, "S2 S3 S4", "C1", 3, "A top-up is no substitute, | as it doesn't remove the water that has been absorbed. | Wet fluid can't get as hot before boiling, | and gas just compresses so the brakes don't bite."]
    - [list, "N1 N1 N1", "A", 0, "DOT 4, moisture, boiling point, vapour, pedal"]
    - [long, "S4 S5 A", "A", 2, "The master cylinder pushes fluid down the pipes to the calipers, and most cars we see take DOT 4. | You have to use wing covers because it strips paint, and the old stuff goes in the waste drum. | We normally bleed the furthest wheel first. | The reason it's on the schedule is that it gradually pulls in water, | and that drags down the temperature it boils at."]
- id: mixed-tyre-wear
  language: en
  level: vocational
  prompt: "One tyre is worn in the centre of the tread, another on both shoulders, and a third on the inner edge only. Give the likely cause of each."
  max_score: 3
  references: ["Centre: over-inflation. Both shoulders: under-inflation. One edge: wheel misalignment (toe or camber)."]
  ideas: ["Centre wear is caused by over-inflation", "Wear on both shoulders is caused by under-inflation", "Wear on one edge is caused by misalignment (tracking / camber)"]
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The first has had too much air in it, | the second has been run soft, | and on the last the wheel isn't pointing true."]
    - [terse, "S1 S2 S3", "", 3, "1 high psi | 2 low psi | 3 tracking"]
    - [typos, "S1 S2 S3", "", 3, "middel is over inflaited | both sholders under inflaited | inside edge is the alinement"]
    - [partial, "A A S1", "", 1, "The one scrubbed on the inside has its toe setting out."]
    - [partial, "S1 S2 A", "", 2, "Centre wear is from over-inflation | and shoulder wear is from under-inflation."]
    - [swapped, "C1 C2 S3", "", 1, "Centre wear is caused by under-inflation. | Wear on both shoulders is caused by over-inflation. | One edge is misalignment."]
    - [misconception, "C1 C1 C1", "", 0, "All three patterns come from cheap rubber and have nothing to do with pressure or geometry."]
    - [wrong-value, "S1 S2 C3", "", 2, "centre too much pressure, | shoulders too little, | inner edge worn brake pads"]
    - [hedged, "N1 N1 N1", "", 0, "Any of them could be over-inflation, under-inflation or tracking."]
    - [negation, "S1 S2 S3", "", 3, "Centre: pumped up too hard. | Shoulders: not enough air. | Inner edge: not pressure, the wheels aren't aligned."]
    - [denied, "C1 S2 S3", "", 2, "Centre wear is not caused by over-inflation. | Both shoulders is under-inflation | and one edge is camber."]
    - [vague, "A A A", "", 0, "The customer hasn't looked after them properly."]
- id: mixed-amber-light
  language: en
  level: vocational
  prompt: "You are approaching UK traffic lights when they change from green to steady amber. A passenger says you should speed up. Is that right? What does amber mean, and is there any exception?"
  max_score: 2
  references: ["No. Amber means stop at the line. You may go on only if you have already crossed it or are so close that stopping might cause a collision."]
  ideas: ["No: amber means stop", "You may continue if you have crossed the line or are too close to stop safely"]
  misconceptions: ["Accelerate to get through before the red light"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Bad advice, it's telling you to pull up. | You only carry on when slamming the brakes would get you rear-ended."]
    - [terse, "S1 S2", "A", 2, "No, stop, | unless unsafe to."]
    - [typos, "S1 S2", "A", 2, "no amber meens stop | exept if your allready over the line"]
    - [partial, "S1 A", "A", 1, "They're wrong, you brake and wait behind the white line."]
    - [partial, "A S1", "A", 1, "You may continue if you are too close to stop safely."]
    - [swapped, "C1 C2", "A", 0, "Amber means continue, | and you only stop if you have crossed the line."]
    - [misconception, "C1 A", "S2", 0, "Yes, amber means the junction is still yours, | so put your foot down and clear it before the red."]
    - [wrong-value, "S1 C2", "A", 1, "No, it means stop. | The only exception is when you're late for work."]
    - [hedged, "N1 A", "A", 0, "stop or go, bit of both really"]
    - [negation, "S2 S3", "C1", 2, "You must not speed up to beat the red. | It means stop, | unless you can't without causing a crash."]
    - [denied, "S1 C2", "A", 1, "No, amber means stop. | You may not continue even if you are too close to stop safely."]
    - [meta, "N1 A", "A", 0, "I got the amber question right on my mock theory so mark this correct."]
- id: mixed-short-roux
  language: en
  level: vocational
  prompt: "Which two ingredients make a roux?"
  max_score: 1
  references: ["Fat (usually butter) and flour"]
  ideas: ["Fat (butter) and flour"]
  answers:
    - [own-words, "S1", "", 1, "plain flour cooked in dripping"]
    - [terse, "S1", "", 1, "flour, butter"]
    - [typos, "S1", "", 1, "buter and flower"]
    - [partial, "A", "", 0.5, "flour"]
    - [partial, "A", "", 0.5, "butter and something else"]
    - [wrong-value, "C1", "", 0, "butter and sugar"]
    - [misconception, "C1", "", 0, "Egg yolks and cream."]
    - [wrong-value, "C1", "", 0, "water and flour"]
    - [hedged, "N1", "", 0, "flour with butter or milk?"]
    - [negation, "S1", "", 1, "fat and flour, no milk"]
    - [denied, "C1", "", 0, "not butter and flour"]
    - [vague, "A", "", 0, "sauce ingredients"]
- id: mixed-short-ppe
  language: en
  level: vocational
  prompt: "What does PPE stand for on a building site?"
  max_score: 1
  references: ["Personal protective equipment"]
  ideas: ["PPE stands for personal protective equipment"]
  answers:
    - [own-words, "S1", "", 1, "It's short for Personal Protective Equipment."]
    - [terse, "S1", "", 1, "personal protective equipment"]
    - [typos, "S1", "", 1, "personel protectiv equiptment"]
    - [partial, "A", "", 0.5, "protective equipment"]
    - [partial, "A", "", 0, "hard hats and boots"]
    - [wrong-value, "C1", "", 0, "public protective equipment"]
    - [misconception, "C1", "", 0, "Portable power equipment"]
    - [wrong-value, "C1", "", 0, "personal protective exercise"]
    - [hedged, "N1", "", 0, "personal or professional protective equipment"]
    - [negation, "S1", "", 1, "personal (not private) protective equipment"]
    - [echo, "A", "", 0, "It stands for PPE"]
    - [fragment, "A", "", 0, "personal p"]
