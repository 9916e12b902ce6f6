uses: [survival, musing]
skills: {cooking: {start: 50}, healing: {start: 50}}
params: {pause: {value: 5s, range: [1s, 1m]}}
memory: {walks: {type: number}, shop: {type: place}}
reward: {death: 100}
rules:
  walk:
    priority: 5
    activity: walking
    choose: {from: places.blacksmith, remember: shop}
    do: look_about
    with: {spot: memory.shop}
