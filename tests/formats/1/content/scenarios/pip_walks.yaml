persona: pip
lasts: 2m
model: {answers: {muse: sit}}
expect: {at_end: memory.walks > 0 && asked(muse) == 1}
