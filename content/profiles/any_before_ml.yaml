about: >-
  Before Mondain's Legacy, characters can carry less and are not told their limit, gold is heavier, and there is only
  one kind of wood.
before: ml
game:
  server: {hides_the_carry_limit: true}
  character: {base_carry: 40, skill_floor: 0}
  items: {gold_coin: {weight: 0.02}}
  banking: {most_withdrawn: 5000}
  resources:
    tree: {veins: [{share: 100%, check: [0, 100], says: 500498, gives: {log: 100%}}]}
