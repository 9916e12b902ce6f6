prefer: [{rule: walk, choice: minoc_smithy, because: It is warm there.}]
