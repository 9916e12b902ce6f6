at: [1602, 1637]
area: [1521, 1560, 1670, 1700]
town: Britain
tags: [streets]
