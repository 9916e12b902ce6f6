at: [1828, 2948, -20]
tags: [moongate]
