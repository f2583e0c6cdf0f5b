@_exported import struct OnionskinAssertions.RenderedFrames
@_exported import func OnionskinAssertions.renderFrames
