at: [2849, 3465]
area: [2822, 3456, 2879, 3473]
tags: [shore]
workers: 2.5
