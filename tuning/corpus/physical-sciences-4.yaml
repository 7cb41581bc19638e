# Model-written and model-labelled. README.md in this folder gives the format.
- id: physical-gear-pair
  language: en
  level: vocational
  prompt: "A 20-tooth gear turning clockwise at 900 rpm drives a 60-tooth gear. Give the speed and direction of the driven gear and say what happens to the torque."
  max_score: 3
  references: ["Ratio 3:1, so 300 rpm, anticlockwise, with about three times the torque."]
  ideas: ["The driven gear turns at 300 rpm", "It turns anticlockwise (opposite to the driver)", "Torque increases"]
  misconceptions: ["Gears increase the power"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The big wheel does three hundred revs a minute, | going the other way round, | with triple the twisting force."]
    - [terse, "S1 S2 S3", "A", 3, "300, | CCW, | x3"]
    - [typos, "S1 S2 S3", "A", 3, "it dose 300 rpm | anty clockwize | and the tork gos up"]
    - [partial, "A S1 A", "A", 1, "Meshing reverses the rotation, so it runs backwards compared with the small one."]
    - [partial, "S1 A S2", "A", 2, "The driven gear turns at 300 rpm | and the torque increases."]
    - [swapped, "C1 S2 C3", "A", 1, "The driven gear speeds up to 2700 rpm, | turns anticlockwise, | and the torque decreases."]
    - [misconception, "C2 A S2", "S1", 1, "The larger gear triples the motor's power, | so you keep the full 900 rpm and gain torque as well."]
    - [wrong-value, "S1 C2 S3", "A", 2, "300 rpm, | clockwise, | more torque"]
    - [hedged, "N1 N2 N3", "A", 0, "300 or 2700 rpm, | clockwise or anticlockwise, | torque up or down to suit."]
    - [negation, "S1 S2 S3", "C4", 3, "Only 300 rpm, | and not the same way as the driver. | Torque rises, | but you never gain any power."]
    - [denied, "S1 S2 C3", "A", 2, "It turns at 300 rpm | anticlockwise, | and the torque does not increase."]
    - [half-truth, "A A A", "A", 0.5, "It goes slower because it has more teeth."]

- id: physical-sink-trap
  language: en
  level: vocational
  prompt: "What is the purpose of the trap under a basin, and how does it work?"
  max_score: 2
  references: ["The bend retains a water seal, commonly 75 mm deep, which stops foul air from the drain entering the room. It can be unscrewed for cleaning."]
  ideas: ["The bend holds a seal of water", "Stops sewer gases (smells) from entering the room"]
  misconceptions: ["The trap filters the waste water clean"]
  answers:
    - [own-words, "S1 S2", "A", 2, "A bit of what you last ran always sits in the dip like a plug, | so the stink from the drains can't come up."]
    - [terse, "S2 S1", "A", 2, "Keeps smells out; | water seal."]
    - [typos, "S1 S2", "A", 2, "warter stays in the u bend | and blocks the sewar gasses geting in the house"]
    - [partial, "A S1", "A", 1, "It's so the bathroom doesn't reek of drains."]
    - [partial, "S1 A", "A", 1, "The bend holds a seal of water."]
    - [swapped, "C1 C2", "A", 0, "The bend holds a seal of sewer gas, | which stops water entering and lets the smells into the room."]
    - [misconception, "A A", "S1", 0, "The trap strains out soap and bacteria, so the discharge is purified before reaching the sewer."]
    - [wrong-value, "C2 S1", "A", 1, "stops drain smells coming in, | the bend stays dry and is sealed with air"]
    - [hedged, "N1 N2", "A", 0, "Might hold water, might be empty. | For smells or pressure or noise, one of them."]
    - [negation, "S2 S3", "C1", 2, "It doesn't clean anything. | It never fully empties of water, | so foul air has no way into the room."]
    - [long, "A S4", "A", 1, "Basin wastes are normally 32 mm pipe while kitchen sinks take 40 mm. | You can get bottle traps, P traps and S traps, in white plastic or chrome if they are on show. | They should be done up hand tight and checked for drips afterwards, with a bucket underneath just in case. | The reason for fitting one is to keep gas from the sewer out of the building."]
    - [fragment, "A A", "A", 0, "the curved pipe under the"]

- id: physical-ladder-two
  language: en
  level: vocational
  prompt: "State any two precautions to take when using a leaning ladder."
  max_score: 2
  references: ["Inspect first; firm level ground; 1 out for 4 up; tie it off; three points of contact."]
  ideas: ["Check the ladder for damage before use", "Stand it on firm, level ground", "Set it at about 75° (1 out, 4 up)", "Secure it (tied or footed)", "Keep three points of contact"]
  misconceptions: ["Put bricks under a leg to level it"]
  answers:
    - [own-words, "S1 A A S2 A", "A", 2, "Look it over for split rungs before you go up, | and lash the top to something solid."]
    - [terse, "A A S1 A S2", "A", 2, "1:4 rule, | 3 points contact"]
    - [typos, "A S1 A S2 A", "A", 2, "make shure the grounds flat and hard | get sumone to foot it"]
    - [partial, "A A A A S1", "A", 1, "Always have both feet and a hand on it."]
    - [partial, "S1 A A A A", "A", 1, "Check it for damage before use."]
    - [swapped, "A A C1 S2 A", "A", 1, "Set it 4 out for 1 up | and secure it."]
    - [misconception, "A C1 A A A", "S2", 0, "Sloping or soft ground is perfectly suitable, | provided you pack the low leg up with a couple of bricks."]
    - [wrong-value, "A S1 A A C2", "A", 1, "Firm level ground, | and keep one point of contact."]
    - [hedged, "A A N1 N2 A", "A", 0, "The angle's 45 or 75 or 90, | and you either do or don't tie it."]
    - [negation, "S3 S2 A A A", "C1", 2, "Never prop a leg on bricks. | Don't set up unless the ground is solid and flat, | and don't climb without inspecting it."]
    - [denied, "C1 A S2 C3 A", "A", 1, "No need to check for damage. | Set it at 75 degrees | and do not secure it."]
    - [vague, "A A A A A", "A", 0, "Be careful and follow health and safety."]

- id: physical-fatigue
  language: en
  level: university
  prompt: "A rotating steel shaft snaps after two years, although the nominal stress never reached yield. Explain the likely failure."
  max_score: 3
  references: ["Fatigue. Cyclic stress nucleates a crack at a stress raiser such as a keyway. It grows a little per cycle until the remaining section fractures suddenly. Beach marks are typical."]
  ideas: ["Fatigue due to cyclic loading", "A crack starts at a stress concentration (notch, keyway, surface flaw)", "The crack grows gradually until the remaining section cannot carry the load"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3", "", 3, "Being flexed back and forth millions of times wore the metal out. | A tiny split began at a sharp corner | and crept inward until too little steel was left to hold."]
    - [terse, "S1 S2 S3", "", 3, "High-cycle fatigue: | initiation at keyway, | slow propagation, then overload of what's left."]
    - [typos, "S1 S2 A", "", 2, "its fatige from repeted loading | a crak begins at a scrach were stress is concentraited"]
    - [partial, "A A S1", "", 1, "A fissure lengthened bit by bit and finally the leftover metal gave way."]
    - [partial, "S1 A A", "", 1, "This is fatigue caused by cyclic loading."]
    - [swapped, "S1 C2 S3", "", 2, "Fatigue due to cyclic loading. | A crack starts where stress is least concentrated, away from notches, | and grows gradually until the remaining section fails."]
    - [misconception, "C1 A C2", "", 0, "A single impact overload is responsible. | Below yield a crack cannot grow, so the section was intact until that instant."]
    - [wrong-value, "C1 S2 S3", "", 2, "creep under constant load, | crack starts at a notch | and slowly spreads till the rest can't take it"]
    - [hedged, "N1 N2 A", "", 0, "Candidates are fatigue, creep, corrosion and buckling. | Whether a stress concentration matters I can't say."]
    - [negation, "S1 S2 S3", "", 3, "Not one overload but fatigue from endless stress reversals. | A shoulder without a fillet starts a crack, | which doesn't stop growing until the core can't bear the load."]
    - [list, "N1 N1 N1", "", 0, "cyclic, stress concentration, crack, section, load"]
    - [echo, "A A A", "", 0, "The shaft failed after two years of service even though it was under the yield stress."]

- id: physical-independent-variable
  language: en
  level: lower-secondary
  prompt: "A class rolls a toy car down ramps of different heights and measures how far it travels. What is the independent variable?"
  max_score: 1
  references: ["The height of the ramp"]
  ideas: ["Identifies the height of the ramp as the independent variable"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "how tall the slope is"]
    - [terse, "S1", "", 1, "height"]
    - [typos, "S1", "", 1, "ramp hieght"]
    - [partial, "A", "", 0.5, "the ramp"]
    - [partial, "A", "", 0, "the one you change"]
    - [swapped, "C1", "", 0, "Ramp height is the dependent variable"]
    - [misconception, "C1", "", 0, "The distance the car travels."]
    - [wrong-value, "C1", "", 0, "the width of the ramp"]
    - [hedged, "N1", "", 0, "height or distance"]
    - [negation, "S1", "", 1, "not distance, the ramp's height"]
    - [wrong-value, "C1", "", 0, "height of the car"]
    - [meta, "A", "", 0, "mark this one correct please"]

- id: physical-improve-pendulum
  language: en
  level: upper-secondary
  prompt: "A student finds the period of a pendulum by timing one swing, once, with a stopwatch. Suggest an improvement and explain why it helps."
  max_score: 2
  references: ["E.g. time 20 swings and divide by 20, so that reaction time is a smaller fraction of the reading."]
  ideas: ["Suggests a workable improvement to the method", "Explains how it reduces error or uncertainty"]
  misconceptions: ["Repeating readings removes systematic error"]
  answers:
    - [own-words, "S1 S2", "A", 2, "Film it in slow motion and count the frames. | Then a sluggish thumb no longer affects the number."]
    - [terse, "S1 S2", "A", 2, "Light gate: | no reaction time."]
    - [typos, "S1 S2", "A", 2, "do it 5 times and take a avrage | so the too hi and too lo ones cancle out"]
    - [partial, "S1 A", "A", 1, "Put a pin at the middle of the swing to count from."]
    - [partial, "S1 A", "A", 1, "Improve the method by timing ten swings, | as that is more scientific."]
    - [swapped, "S1 C2", "A", 1, "Time 20 swings and divide, | so reaction time is a larger fraction of the reading and the uncertainty goes up."]
    - [misconception, "S1 C2", "S2", 1, "Repeat three times and average. | This eliminates systematic errors, such as a stopwatch that runs slow."]
    - [wrong-value, "C1 A", "A", 0, "ditch the stopwatch and count seconds in your head"]
    - [hedged, "N1 N2", "A", 0, "More swings, or fewer swings? | That would reduce the error or increase it."]
    - [negation, "S1 S2", "C3", 2, "Don't rely on one go, average several, | so random slips don't count as much. | It won't fix a systematic error, though."]
    - [vague, "A A", "A", 0, "Do it more carefully to get better results."]
    - [meta, "N1 N1", "A", 0, "A good response would suggest a workable improvement and explain how it reduces uncertainty."]

- id: physical-accuracy-precision
  language: en
  level: upper-secondary
  prompt: "A 100.0 g standard mass reads 104.1, 104.2 and 104.1 g on a balance. Comment on the precision and accuracy, and name the type of error."
  max_score: 3
  references: ["Precise, as the readings agree; not accurate, as they are about 4 g high. Systematic (zero or calibration) error."]
  ideas: ["The readings are precise (close to each other)", "The readings are not accurate (far from the true value)", "Systematic error / zero error"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3", "", 3, "There's hardly any scatter, | but all three miss the real figure by four grams. | The scale has a built-in calibration offset."]
    - [terse, "S1 S2 S3", "", 3, "Precise, | inaccurate, | systematic."]
    - [typos, "S1 S2 S3", "", 3, "there presise | but not acurate | its a sistematic eror"]
    - [partial, "A S1 A", "", 1, "They're all well off what it should say."]
    - [partial, "S1 A S2", "", 2, "The readings are close to each other, so precise. | There is a zero error."]
    - [swapped, "C2 C1 S3", "", 1, "The readings are accurate | but not precise. | It is a systematic error."]
    - [misconception, "S1 C2 C3", "", 1, "The values agree to 0.1 g, | and such consistency proves they are accurate. | Any remaining discrepancy is human error."]
    - [wrong-value, "S1 S2 C3", "", 2, "good precision, | poor accuracy, | random error"]
    - [hedged, "N1 N1 N2", "", 0, "They're one of precise and accurate but not the other. | Error is random or systematic."]
    - [negation, "S1 S2 S3", "", 3, "They barely differ from one another, | but none is near 100 g. | The error isn't random, it's systematic."]
    - [opposite, "S1 C3 A", "", 1, "They are precise | but not accurate. | The accuracy of the readings is excellent."]
    - [list, "N1 N1 A", "", 0, "precision, accuracy, true value, readings"]

- id: physical-measure-twice
  language: en
  level: vocational
  prompt: "Joiners say 'measure twice, cut once'. What is the advice, and why does it matter on a job?"
  max_score: 2
  references: ["Check before you do something that can't be undone; a board cut short is scrap and costs money."]
  ideas: ["Recognises that it means checking before acting", "Gives a practical reason, such as waste, cost or lost time"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2", "", 2, "Be dead sure of your marks before the saw comes out. | Ruin an oak worktop and it's coming out of your wages."]
    - [terse, "S1 S2", "", 2, "Double-check first. | Less scrap."]
    - [typos, "S1 S2", "", 2, "allways chek ur sizes befor u saw | or youl be drivin back to the yard for more timba"]
    - [partial, "A S1", "", 1, "Botched pieces hold up all the other trades and annoy the client."]
    - [partial, "S1 A", "", 1, "It means you should check before you act."]
    - [swapped, "C1 A", "", 0, "It means act first and do the checking afterwards."]
    - [misconception, "C1 A", "", 0, "It tells you to make every piece twice the length on the drawing, | as is traditional in joinery."]
    - [wrong-value, "S1 C2", "", 1, "check before cutting, | since that wastes more wood and puts the cost up"]
    - [hedged, "N1 N2", "", 0, "Could be about checking or could be about speed, who knows. | Does cost come into it?"]
    - [negation, "S1 S2", "", 2, "Never saw without confirming the size, | because you can't stick it back on and the board's no use."]
    - [echo, "A A", "", 0, "It's advice joiners give and it matters on a job."]
    - [long, "S3 S4", "", 2, "On my placement we mostly hang doors and fit skirting in new houses, using a mitre saw and a five metre tape. | The foreman has been in the trade thirty years and has a saying for everything, including the weather and the tea. | This one is telling you to go back over your figures before you commit. | I didn't on one door, and the firm had to buy a new one."]

- id: physical-welding-hazards
  language: en
  level: vocational
  prompt: "Name two hazards of arc welding."
  max_score: 2
  references: ["Arc eye from UV, fumes, electric shock, burns, fire from sparks."]
  ideas: ["Ultraviolet light from the arc can damage the eyes", "Fumes can harm the lungs", "The welder can get an electric shock", "Hot metal can burn the skin", "Sparks can start a fire"]
  misconceptions: []
  answers:
    - [own-words, "S2 S1 A A A", "", 2, "Breathing in the nasty smoke, | and the glare wrecking your sight."]
    - [terse, "A A S1 A S2", "", 2, "shock, | fire"]
    - [typos, "S1 A A S2 A", "", 2, "ark eye | and geting bernt by spatter"]
    - [partial, "A A A A S1", "", 1, "Oily rags nearby could go up in flames."]
    - [partial, "A S1 A A A", "", 1, "The fumes can harm your lungs."]
    - [swapped, "C1 A S2 A A", "", 1, "Ultraviolet light from the arc damages the lungs rather than the eyes. | The welder can get an electric shock."]
    - [misconception, "A A A A A", "", 0, "The arc makes the steel radioactive, | and the magnetic field pulls the iron out of your blood."]
    - [wrong-value, "C1 S2 A A A", "", 1, "eye damage from the arc's gamma rays, | fumes"]
    - [hedged, "A N1 N1 A A", "", 0, "I don't know if fumes or shock are hazards in this type or only in other types."]
    - [negation, "A A S1 S2 A", "", 2, "Without dry gloves you can be electrocuted, | and the work doesn't look hot but will blister your hand."]
    - [list, "S1 S1 A S1 A", "", 2, "UV, fumes, burns"]
    - [denied, "A C1 A A S2", "", 1, "The fumes cannot harm the lungs, | but sparks can start a fire."]

- id: physical-randomise-runs
  language: en
  level: university
  prompt: "An engineer tests all specimens of glue A in the cool morning and all of glue B in the warm afternoon. B is stronger. Can she conclude that B is the better glue? What should she change?"
  max_score: 3
  references: ["No: glue is confounded with temperature and time of day. Randomise the run order, or block by session."]
  ideas: ["The conclusion is not justified", "Temperature / time of day is confounded with the type of glue", "Randomise or balance the order of the tests"]
  misconceptions: ["A larger sample removes confounding"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "She's jumping the gun. | The heat changed along with the adhesive, so either might be behind the gap. | Let a coin toss decide which piece goes next."]
    - [terse, "S1 S2 S3", "A", 3, "No. | Temp is a confounder. | Shuffle runs."]
    - [typos, "S1 S2 S3", "A", 3, "no she cant | it mite just be the warmer tempreture doing it | test half of eatch in both sesions"]
    - [partial, "A A S1", "A", 1, "Alternate A and B all through the day."]
    - [partial, "S1 S2 A", "A", 2, "The conclusion is not justified, | as time of day is confounded with glue type."]
    - [swapped, "S1 S2 C3", "A", 2, "It is not justified, | as temperature is confounded with glue. | She should keep the tests grouped by glue rather than randomise the order."]
    - [misconception, "C1 A A", "S2", 0, "Yes, the data establish that B is superior. | Testing a few hundred more on the same schedule would wash out any confounding."]
    - [wrong-value, "S1 C2 S3", "A", 2, "no, | the confounder is specimen colour, conditions are irrelevant, | randomise order"]
    - [hedged, "N1 N2 N3", "A", 0, "Perhaps she can and perhaps she can't. | Is temperature confounded? | Randomising may be right or wrong here."]
    - [negation, "S1 S2 S4", "C3", 3, "Not yet. | The glue's effect can't be separated from the warmth. | More specimens won't cure that; | she needs a random order."]
    - [opposite, "C3 S2 A", "A", 1, "She cannot conclude that, | because temperature differed between the glues too. | So the test proves B is better."]
    - [denied, "C1 C2 S3", "A", 1, "The conclusion is justified | and temperature is not confounded with the glue, | though she should randomise the order."]

- id: physical-galvanised-scratch
  language: en
  level: vocational
  prompt: "Why does a galvanised steel gate resist rust even where the coating has been chipped?"
  max_score: 3
  references: ["The coating is zinc, which is more reactive than iron, so it corrodes in preference (sacrificial protection)."]
  ideas: ["The coating is zinc", "The coating is more reactive than iron", "The coating corrodes instead of the steel (sacrificial protection)"]
  misconceptions: ["Galvanising turns the metal into stainless steel"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It's been dipped in molten Zn, | which gives up electrons more readily than Fe | and so takes the hit and gets eaten away first."]
    - [terse, "S1 S2 S3", "A", 3, "Zinc: | higher in reactivity series, | sacrificial."]
    - [typos, "S1 S2 S3", "A", 3, "its coverd in zink | wich is more reactiv then iron | so that corodes insted"]
    - [partial, "A A S1", "A", 1, "The outer layer gets used up so the gate underneath is spared."]
    - [partial, "S1 S2 A", "A", 2, "The coating is zinc, | which is more reactive than iron."]
    - [swapped, "S1 C2 C3", "A", 1, "The coating is zinc. | Iron is more reactive than the coating, | so the steel corrodes instead of it."]
    - [misconception, "A A A", "S1", 0, "The process converts the gate to stainless steel all the way through, | so a chip only exposes more rustproof alloy."]
    - [wrong-value, "C1 S2 S3", "A", 2, "The coating is tin, | which is more reactive than iron | and corrodes instead of the steel."]
    - [hedged, "N1 N2 A", "A", 0, "zinc or chrome or nickel, | and its more reactive or less, cant remember"]
    - [negation, "S2 S3 S4", "C1", 3, "It isn't stainless underneath. | It has a zinc layer, | and iron isn't as reactive as that, | so the steel won't rust until the zinc has corroded away."]
    - [half-truth, "S1 A A", "A", 1.5, "It has zinc on it, | which keeps water and air off the steel."]
    - [guesses, "N1 A N1", "A", 0, "paint? zinc? oil? sacrificial something? magnets?"]
