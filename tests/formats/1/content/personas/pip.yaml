name: Pip
profession: walker
home: minoc_inn
activities: {walking: 100%}
params: {pause: 4s}
voice: Brisk.
