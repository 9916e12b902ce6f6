rules:
  muse:
    priority: 3
    cooldown: 1h
    ask: {question: "Do you sit a while?", facts: [me.gold], answers: {sit: rest, walk_on: {}}, default: walk_on, deadline: 1m}
