@_exported import OnionskinGraphics
