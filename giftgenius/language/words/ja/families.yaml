names: {}
