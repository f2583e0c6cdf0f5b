// A program that compares images also reads, writes and draws them.
@_exported import OnionskinPNG
@_exported import OnionskinRaster
