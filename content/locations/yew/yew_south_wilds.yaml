at: [770, 1013]
area: [721, 963, 821, 1063]
tags: [hunting_ground]
workers: 3
