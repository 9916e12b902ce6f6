at: [1435, 1485]
area: [1427, 1482, 1459, 1486]
tags: [mine]
sketch:
  - {ground: mountain, area: [1427, 1479, 1459, 1484]}
