at: [3563, 2139, 34]
tags: [moongate]
