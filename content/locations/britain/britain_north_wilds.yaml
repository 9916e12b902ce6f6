at: [1231, 1462]
area: [1181, 1412, 1281, 1512]
tags: [hunting_ground]
workers: 3
