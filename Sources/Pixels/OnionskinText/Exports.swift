@_exported import OnionskinDrawing
