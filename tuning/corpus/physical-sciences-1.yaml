# Model-written and model-labelled. README.md in this folder gives the format.
- id: physical-terminal-velocity
  language: en
  level: upper-secondary
  prompt: "Explain why a skydiver stops accelerating before the parachute opens."
  max_score: 3
  references: ["As she speeds up, air resistance increases until it equals her weight. The resultant force is then zero, so she falls at terminal velocity."]
  ideas: ["Air resistance (drag) increases with speed", "Drag becomes equal to weight", "There is no resultant force"]
  misconceptions: ["Gravity stops acting on the skydiver"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "The quicker she drops, the harder the air shoves back. | Eventually that shove matches the Earth's pull, | and overall they add up to nothing."]
    - [terse, "S1 S2 S3", "A", 3, "faster = more drag, | till D = mg, | net F = 0"]
    - [typos, "S1 S2 A", "A", 2, "air resistence gets biger wen he speeds up | untill its the same as his wieght"]
    - [partial, "S1 A A", "A", 1, "Going faster means the air fights against you more and more."]
    - [partial, "A S1 S2", "A", 2, "The drag has become equal to the weight, | so there is no resultant force."]
    - [swapped, "C1 S2 S3", "A", 2, "Air resistance decreases with speed | until drag is equal to weight. | Then there is no resultant force."]
    - [misconception, "A A A", "S1", 0, "Once terminal velocity is reached gravity switches off, | and the skydiver simply coasts on the momentum she has built up."]
    - [wrong-value, "S1 C2 S3", "A", 2, "drag builds as he gets quicker | and ends up at twice his weight, | net force zero"]
    - [hedged, "N1 N2 A", "A", 0, "Drag either goes up or down with speed, | and it could be equal to the weight or bigger or smaller."]
    - [negation, "S2 S3 S4", "C1", 3, "Gravity never stops pulling. | Drag grows as she speeds up | until it is neither more nor less than her weight, | leaving no unbalanced force."]
    - [long, "S3 S4 A", "A", 2, "Skydivers usually jump from about four thousand metres and wear goggles because of the wind. | They spread their arms and legs to stay stable and carry an altimeter so they know when to pull the cord. | As the fall gets faster they meet more and more resistance from the air. | After roughly twelve seconds this is just as large as their weight, and they carry on like that for most of a minute."]
    - [list, "N1 N1 N1", "A", 0, "air resistance, speed, weight, resultant force"]

- id: physical-latent-heat-term
  language: en
  level: upper-secondary
  prompt: "Name the energy needed to melt 1 kg of a solid without changing its temperature."
  max_score: 1
  references: ["Specific latent heat of fusion"]
  ideas: ["Specific latent heat of fusion"]
  misconceptions: []
  answers:
    - [own-words, "S1", "", 1, "its melting enthalpy per kilogram"]
    - [terse, "S1", "", 1, "SLH of fusion"]
    - [typos, "S1", "", 1, "spesific laytent heat of fushion"]
    - [partial, "A", "", 0.5, "something latent"]
    - [vague, "A", "", 0, "thermal energy"]
    - [swapped, "C1", "", 0, "Specific latent heat of vaporisation"]
    - [misconception, "C1", "", 0, "It is the specific heat capacity."]
    - [wrong-value, "C1", "", 0, "specific latent heat of fission"]
    - [hedged, "N1", "", 0, "latent heat of fusion or vaporisation"]
    - [negation, "S1", "", 1, "Specific latent heat of fusion, not vaporisation"]
    - [echo, "A", "", 0, "the energy to melt 1 kg"]
    - [denied, "C1", "", 0, "not specific latent heat of fusion"]

- id: physical-cold-bench
  language: en
  level: lower-secondary
  prompt: "A metal bench and a wooden bench have stood in the shade all day. Why does the metal one feel colder? Is it really colder?"
  max_score: 3
  references: ["They are both at air temperature. Metal is a better conductor, so it takes heat from your skin more quickly."]
  ideas: ["Both benches are at the same temperature", "Metal conducts heat better than wood", "Mentions that heat flows from the body into the metal"]
  misconceptions: ["Cold travels from the metal into your skin"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "A thermometer would give one reading for the pair of them. | Warmth just travels through steel more easily than timber, | so it drains out of your legs into the seat."]
    - [terse, "S1 S2 S3", "A", 3, "No, same temp. | Better conductor, | takes your heat."]
    - [typos, "S1 S2 S3", "A", 3, "there the same tempreture | but metel is a beter conducter | so it pulls the heat out ur hand"]
    - [partial, "A A S1", "A", 1, "It steals the warmth from you when you sit down."]
    - [partial, "A S1 A", "A", 1, "Metal conducts heat much better than wood does."]
    - [swapped, "S1 C2 C3", "A", 1, "Both benches are at the same temperature. | Wood conducts heat better than metal, | and heat flows from the metal into the body."]
    - [misconception, "C1 A A", "S2", 0, "Metal is naturally at a lower temperature than wood. | When you touch it, the stored cold is conducted into your skin."]
    - [wrong-value, "C1 S2 S3", "A", 2, "Yes its about ten degrees cooler. | It also conducts better than wood | so your heat goes into it fast."]
    - [hedged, "N1 N2 A", "A", 0, "Are they the same temperature? | One of them conducts better but I forget which."]
    - [negation, "S1 S3 S4", "C2", 3, "It isn't any colder or warmer than the wood. | Cold doesn't move into you. | Wood can't conduct as well as metal, | so you lose heat to the metal faster."]
    - [opposite, "S1 C3 A", "A", 1, "They are equal in temperature. | Metal is the better conductor. | Wood conducts heat better than metal does."]
    - [vague, "A A A", "A", 0, "They are made of different stuff so they feel different."]

- id: physical-cyclist-speed
  language: en
  level: lower-secondary
  prompt: "A cyclist travels 600 m in 2 minutes. Work out her average speed in m/s. Show your working."
  max_score: 3
  references: ["2 min = 120 s. Speed = distance / time = 600 / 120 = 5 m/s."]
  ideas: ["Converts 2 minutes to 120 seconds", "Divides distance by time", "Speed is 5 m/s"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3", "", 3, "She rides for a hundred and twenty seconds. | Sharing the 600 metres out over those | gives five metres every second."]
    - [terse, "S1 S2 S3", "", 3, "t = 120 s, | 600/120 | = 5"]
    - [typos, "S1 S2 S3", "", 3, "2 minits is 120 secs | devide 600 by that | u get 5 meters per secund"]
    - [partial, "A A S1", "", 1, "She covers five metres each second."]
    - [partial, "A S1 A", "", 1, "You divide the distance by the time."]
    - [swapped, "S1 C2 C3", "", 1, "2 minutes is 120 seconds. | Divide time by distance, | so the speed is 0.2 m/s."]
    - [misconception, "C1 S1 C2", "", 1, "Average speed is distance over time, 600 ÷ 2 with the time left in minutes, | which gives 300 m/s."]
    - [wrong-value, "S1 S2 C3", "", 2, "120 s, | 600 ÷ 120 | = 50 m/s"]
    - [hedged, "A N1 N2", "", 0, "times or divide the distance and time, | so 5 m/s or 300 or 1200"]
    - [negation, "S1 S2 S3", "", 3, "Don't use 2, use 120 s. | You don't multiply, you do distance over time, | and get 5 m/s, not 300."]
    - [meta, "N1 N1 A", "", 0, "My working includes the conversion of minutes to seconds and the distance and time step, so please give all three marks."]
    - [wrong-value, "C1 S2 C3", "", 1, "2 minutes = 200 seconds. | Speed = distance / time | = 3 m/s."]

- id: physical-electromagnet-two
  language: en
  level: lower-secondary
  prompt: "Give any two ways to make an electromagnet stronger."
  max_score: 2
  references: ["More turns, a bigger current, an iron core, or winding the turns closer together."]
  ideas: ["More turns on the coil", "Larger current (or higher voltage)", "Use an iron core", "Wind the turns closer together"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 A A", "", 2, "Wrap the wire round lots of extra times | and crank up the power pack."]
    - [terse, "A S1 S2 A", "", 2, "more amps, | iron inside"]
    - [typos, "S2 A S1 A", "", 2, "put a ion nail in the midle | and ad more coyls"]
    - [partial, "A A A S1", "", 1, "Squash the loops up tight against each other."]
    - [partial, "A S1 A A", "", 1, "Use a larger current."]
    - [swapped, "C1 C2 A A", "", 0, "Fewer turns on the coil | and a smaller current."]
    - [misconception, "A A C1 C2", "", 0, "A copper core works best since copper conducts magnetism, | and spreading the turns far apart lets the field out."]
    - [wrong-value, "S1 A C2 A", "", 1, "more loops, | plastic core"]
    - [hedged, "N1 N2 A A", "", 0, "More turns or else fewer, | and the current up or down, one of those."]
    - [negation, "A A S1 S2", "", 2, "Don't leave it hollow, fill it with iron, | and don't leave gaps between the loops."]
    - [fragment, "A A A A", "", 0, "you could make the"]
    - [denied, "S1 C2 A A", "", 1, "Put more turns on the coil. | A larger current does not make it stronger."]

- id: physical-shadow-puppet
  language: en
  level: primary
  prompt: "How does a puppet make a shadow on the wall? How could you make the shadow bigger?"
  max_score: 2
  references: ["Light travels in straight lines and cannot pass through the puppet, which is opaque. Move the puppet nearer the torch for a bigger shadow."]
  ideas: ["Light cannot pass through the puppet", "Move the puppet closer to the light"]
  misconceptions: ["A shadow is a reflection of the object"]
  answers:
    - [own-words, "S1 S2", "A", 2, "It gets in the way and stops the beam. | Hold it right up by the torch and it goes giant."]
    - [terse, "S1 S2", "A", 2, "Blocks light. | Nearer the lamp."]
    - [typos, "S1 S2", "A", 2, "the lite cant get threw it | put it closser to the torsh"]
    - [partial, "A S1", "A", 1, "Bring the torch up next to it and it will grow."]
    - [partial, "S1 A", "A", 1, "The light cannot pass through the puppet."]
    - [swapped, "S1 C2", "A", 1, "Light cannot pass through the puppet. | Move the puppet further from the light."]
    - [misconception, "A A", "S1", 0, "The shadow is the puppet's dark reflection, like in a mirror. | A brighter bulb makes it bigger."]
    - [wrong-value, "S1 C2", "A", 1, "it stops the light | and you hold it nearer the wall"]
    - [hedged, "N1 N2", "A", 0, "The light might go through or might not. | You move it closer or further away."]
    - [negation, "S2 S3", "C1", 2, "It is not a reflection. | It's where no light gets past the puppet. | Go towards the lamp, not the wall."]
    - [denied, "C1 S2", "A", 1, "The puppet does not block the light. | Move it closer to the light."]
    - [echo, "A A", "A", 0, "The puppet makes a shadow on the wall and you can make it bigger."]

- id: physical-alpha-gamma
  language: en
  level: upper-secondary
  prompt: "Compare alpha and gamma radiation: what each is, how ionising it is and how far it penetrates."
  max_score: 4
  references: ["Alpha: helium nucleus, strongly ionising, stopped by paper. Gamma: EM wave, weakly ionising, needs thick lead."]
  ideas: ["Alpha is a helium nucleus (2 protons, 2 neutrons)", "Gamma is an electromagnetic wave", "Alpha is more ionising", "Gamma is more penetrating"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3 S4", "", 4, "The first is a clump of two protons and two neutrons, | the second is very high energy light. | The first strips electrons off far more atoms, | but the second gets through much thicker shielding."]
    - [terse, "S1 S2 S3 S4", "", 4, "α = He nucleus; | γ = photon; | α ionises more; | γ goes further"]
    - [typos, "S1 S2 A S3", "", 3, "alfa is a heelium nucleas | gama is a electromagnetik wave | paper stops alfa but u need thick led for gama"]
    - [partial, "A A A S1", "", 1, "Your skin keeps alpha out whereas gamma goes right through you."]
    - [partial, "A S1 S2 A", "", 2, "Gamma is an electromagnetic wave | and it is less ionising than alpha."]
    - [swapped, "S1 S2 C3 C4", "", 2, "Alpha is a helium nucleus | and gamma is an electromagnetic wave. | Gamma is more ionising | and alpha is more penetrating."]
    - [misconception, "A C1 C2 S3", "", 1, "Gamma consists of heavy charged particles, | making it the strongest ioniser of all | and letting it punch through materials that stop alpha."]
    - [wrong-value, "C1 S2 S3 S4", "", 3, "alpha is a fast electron, | gamma is EM radiation, | alpha ionises most, | gamma penetrates most"]
    - [hedged, "N1 N1 N2 N2", "", 0, "One of them is a helium nucleus and the other an electromagnetic wave. | One is more ionising and one more penetrating, no clue which is which."]
    - [negation, "S2 S1 S3 S4", "", 4, "Gamma is not a lump of matter but an EM wave, | unlike alpha, a helium atom without its electrons. | Gamma doesn't ionise as strongly, | and alpha can't get through nearly as much."]
    - [list, "N1 N1 N1 N1", "", 0, "helium nucleus / electromagnetic / ionising / penetrating"]
    - [swapped, "C2 C1 S3 S4", "", 2, "Gamma is a helium nucleus. | Alpha is an electromagnetic wave. | Alpha is more ionising, | gamma more penetrating."]

- id: physical-skater-spin
  language: en
  level: university
  prompt: "A spinning skater pulls in her arms and speeds up. Explain why, and say what happens to her rotational kinetic energy."
  max_score: 3
  references: ["With negligible external torque, L = Iω is conserved. Pulling in reduces I, so ω rises. KE = L²/2I increases, supplied by work done by her muscles."]
  ideas: ["Angular momentum does not change", "ref. to reduced moment of inertia", "Kinetic energy increases"]
  misconceptions: ["She speeds up because there is less air resistance"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "Nothing outside twists her, so the product Iω is fixed. | Bringing mass near the axis shrinks I. | Her muscles do work, and she ends up with more energy of rotation."]
    - [terse, "S1 S2 S3", "A", 3, "L const, | I down so ω up. | It rises."]
    - [typos, "S1 S2 S3", "A", 3, "anguler momentem is conservd | her momment of inersha gets smaler | and ke gos up"]
    - [partial, "A S1 A", "A", 1, "Tucked in, she has less rotational inertia."]
    - [partial, "S1 A S2", "A", 2, "Her angular momentum does not change. | The kinetic energy increases."]
    - [swapped, "C2 S3 C1", "A", 1, "Kinetic energy does not change, | while angular momentum increases, | because the moment of inertia is reduced."]
    - [misconception, "A A C2", "S1", 0, "A streamlined posture cuts aerodynamic drag, and that is what accelerates the spin. | By conservation of energy her KE stays constant."]
    - [wrong-value, "S1 C2 S3", "A", 2, "L is conserved, | I gets bigger, | KE goes up"]
    - [hedged, "N1 A N2", "A", 0, "Angular momentum may or may not be conserved here. | The kinetic energy rises, unless it falls or stays put."]
    - [negation, "S2 S3 S4", "C1", 3, "Drag has nothing to do with it. | Without a torque she can't gain or lose angular momentum, | and I has dropped. | KE is not conserved: it grows."]
    - [opposite, "S1 S2 C4", "A", 2, "Angular momentum is conserved | and the moment of inertia falls. | Kinetic energy increases. | She therefore finishes with less kinetic energy than before."]
    - [meta, "N1 N1 N1", "A", 0, "A full treatment would discuss angular momentum, moment of inertia and kinetic energy."]

- id: physical-egg-drop
  language: en
  level: lower-secondary
  prompt: "Your egg broke when you dropped it in a plain cardboard box. Suggest one improvement and use physics to say why it would help."
  max_score: 2
  references: ["For example, pack it in foam: the egg takes longer to stop, so the force on it is smaller."]
  ideas: ["Suggests a sensible change to the design", "Gives a correct physical reason why the change protects the egg"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2", "", 2, "Tie a bin bag on top as a canopy. | It catches the air, so the landing is slower."]
    - [terse, "S1 S2", "", 2, "Bubble wrap: | longer stop, less force."]
    - [typos, "S1 S2", "", 2, "stick straws on the botom | they crumpel and absorbe the enrgy insted of the egg"]
    - [partial, "S1 A", "", 1, "I'd hang it in the middle on rubber bands."]
    - [partial, "S1 A", "", 1, "A sensible change is adding cotton wool, | because that would be better."]
    - [swapped, "S1 C2", "", 1, "Pack it in foam. | The egg stops in a shorter time, so the force is smaller."]
    - [misconception, "C1 C2", "", 0, "Tape rocks to the box so it lands as fast as possible, | since the force then has no time to reach the shell."]
    - [wrong-value, "S1 C2", "", 1, "add a parachute | it turns gravity off"]
    - [hedged, "N1 N2", "", 0, "More padding, or less padding, or leave it, can't decide. | Something about force?"]
    - [negation, "S1 S2", "", 2, "Don't let it rattle loose, sit it in a shaped sponge, | so the force isn't all on one spot of the shell."]
    - [meta, "N1 N1", "", 0, "I have suggested a sensible change to the design and given a correct physical reason."]
    - [long, "S4 S5", "", 2, "We dropped ours from the science block stairs on a windy day and it made a huge mess. | Eggshell is mostly calcium carbonate and is quite brittle. | Three other groups broke theirs too, and one group missed the target altogether. | Next time I would fill the box with popcorn, | because it squashes on landing and slows the egg down gradually rather than all at once."]

- id: physical-space-explosion
  language: en
  level: lower-secondary
  prompt: "In a film, an astronaut hears a distant spaceship explode. Could this really happen? Explain."
  max_score: 3
  references: ["No. Sound is passed on by vibrating particles, and space is a vacuum."]
  ideas: ["The explosion could not be heard", "Sound needs particles (a medium) to travel", "Space is a vacuum / has almost no particles"]
  misconceptions: ["Sound needs gravity to travel"]
  answers:
    - [own-words, "S1 S2 S3", "A", 3, "It would be totally silent for her. | Noise only spreads by bits of matter bumping their neighbours, | and out there it's empty."]
    - [terse, "S1 S2 S3", "A", 3, "No. | Needs a medium, | it's a vacuum."]
    - [typos, "S1 S3 S2", "A", 3, "no he coudnt | coz space is a vacume | and sound has to have partickles to go thru"]
    - [partial, "S1 A A", "A", 1, "Nope, the film makers just add that for drama."]
    - [partial, "A S1 A", "A", 1, "Sound needs particles to travel."]
    - [swapped, "C1 C2 S3", "A", 1, "The explosion could be heard, | because light needs particles to travel but sound doesn't, | and space is a vacuum."]
    - [misconception, "S1 A A", "S2", 1, "No, it could not. | Sound waves are carried along by gravity, and in space that is missing."]
    - [wrong-value, "S1 S2 C3", "A", 2, "No. | Sound needs a medium | and space is filled with thick gas."]
    - [hedged, "N1 A N2", "A", 0, "Possibly yes, possibly no. | Depends whether space is a vacuum."]
    - [negation, "S1 S3 S4", "C2", 3, "She wouldn't hear a thing. | It isn't about gravity. | Sound can't move without something to vibrate, | and there's no air or anything in space."]
    - [denied, "S1 C2 C3", "A", 1, "It could not be heard. | Sound does not need particles to travel | and space is not a vacuum."]
    - [vague, "A A A", "A", 0, "Things work differently up there from on Earth."]

- id: physical-photoelectric
  language: en
  level: upper-secondary
  prompt: "Light above the threshold frequency shines on a metal. Its intensity is doubled at the same frequency. Describe and explain the effect on the emitted electrons."
  max_score: 3
  references: ["Twice as many photons arrive each second, so twice as many electrons leave. Each photon still has energy hf, so the maximum kinetic energy is unchanged."]
  ideas: ["More electrons emitted per second", "Maximum kinetic energy unchanged", "Explains that photon energy depends on frequency, not intensity"]
  misconceptions: []
  answers:
    - [own-words, "S1 S2 S3", "", 3, "The photocurrent doubles, | yet the quickest ones leave at the speed they did before, | as what each packet of light carries is set only by its colour."]
    - [terse, "S1 S2 S3", "", 3, "Twice as many. | Same KEmax. | E = hf only."]
    - [typos, "S1 S2 A", "", 2, "more elektrons come of each secnd | but there max kinettic energy stays the same"]
    - [partial, "S1 A A", "", 1, "They get knocked out at a higher rate."]
    - [partial, "A S1 S2", "", 2, "The maximum kinetic energy is unchanged, | since photon energy depends on frequency."]
    - [swapped, "C1 C2 C3", "", 0, "The electrons emitted per second are unchanged, | but they have more maximum kinetic energy, | since photon energy depends on intensity, not frequency."]
    - [misconception, "A C2 C1", "", 0, "Brighter light is made of more energetic photons, | so the photoelectrons overcome the work function with greater speed."]
    - [wrong-value, "C1 S2 S3", "", 2, "half as many come out, | max KE same, | photon energy is fixed by f"]
    - [hedged, "N1 N1 N2", "", 0, "Either the number of electrons or the kinetic energy is unchanged and the other goes up. | Photon energy depends on frequency or is it intensity."]
    - [negation, "S2 S1 S3", "", 3, "They aren't any faster or slower, | there are just more each second. | Brightness doesn't alter a photon's energy; only frequency does."]
    - [half-truth, "S1 A A", "", 1.5, "More come off every second. | Frequency is important for the energy somehow."]
    - [guesses, "N1 N1 A", "", 0, "more electrons? fewer? same kinetic energy? double? none at all?"]
