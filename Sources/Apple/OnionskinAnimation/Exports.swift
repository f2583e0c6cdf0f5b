@_exported import OnionskinGraphics

@_exported import struct OnionskinSupport.Finding
