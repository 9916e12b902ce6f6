at: [643, 2067, 5]
tags: [moongate]
