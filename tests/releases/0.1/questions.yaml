- id: Membranes
  prompt: Describe three ways in which substances cross the cell membrane.
  max_score: 3.0
  references:
  - In osmosis, water moves to the more concentrated side. In active transport, the cell spends ATP to
    pump ions against their gradient. Endocytosis brings in large particles.
  ideas:
  - text: In osmosis, water moves from a dilute solution to a more concentrated one.
    points: 1.0
    key_phrases:
    - osmosis
    hints:
    - Why does wilted lettuce turn crisp after a soak?
  - text: Active transport uses energy to pump substances against their gradient.
    points: 1.0
    key_phrases:
    - active transport
    - ATP
    hints:
    - Is every crossing free of cost?
    - How does a root gather scarce minerals?
  - text: Large particles enter by endocytosis, packed in vesicles.
    points: 1.0
    key_phrases:
    - endocytosis
    hints:
    - What about cargo that is too big for any opening?
  misconceptions:
  - text: Osmosis is when salt moves across the membrane to even out the two sides.
    hints:
    - Which part of brine gets through easily?
