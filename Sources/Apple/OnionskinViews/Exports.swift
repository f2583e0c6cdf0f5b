@_exported import OnionskinAnimation
