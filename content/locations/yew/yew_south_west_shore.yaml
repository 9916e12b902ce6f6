at: [587, 866]
area: [576, 832, 605, 895]
tags: [shore]
workers: 3.3
