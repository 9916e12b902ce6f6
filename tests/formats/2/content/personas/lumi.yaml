name: Lumi
profession: lamp_maker
home: minoc_bank
