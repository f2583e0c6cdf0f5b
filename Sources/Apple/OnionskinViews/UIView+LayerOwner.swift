extension UIView: LayerOwner {
  /// A view that draws has its background in the same bitmap. Only `isOpaque = false` or a wholly
  /// clear background lets that bitmap be transparent.
  package nonisolated var backing: Backing {
    asMainActor {
      guard drawsItself else { return Backing(color: nil, isOpaque: false) }
      let color = backgroundColor.map(resolve)
      return Backing(color: color, isOpaque: isOpaque && color?.alpha != 0)
    }
  }

  package nonisolated var drawingInputs: Reading.Words {
    asMainActor {
      guard let label = self as? UILabel else { return [:] }
      let font = label.content.font
      return [
        "text": (label.content.text ?? "").quotedWord,
        "font": "\(font.fontName) \(font.pointSize.native.word)".shortened,
        "textColor": resolve(label.content.color).color.word,
      ]
    }
  }

  package nonisolated var controllingObject: AnyObject? { asMainActor { controller } }

  package nonisolated func layerDidResize(from old: CGSize, to new: CGSize) {
    asMainActor {
      // A new view asks to be drawn, but that request was used up while it had no size.
      if min(old.width, old.height) <= 0, hasOwnContents { layer.setNeedsDisplay() }
      if autoresizesSubviews { resizeSubviews(from: old, to: new) }
      frameDidChange()
    }
  }

  package nonisolated func prepareForLayout() {
    asMainActor {
      controller?.updatePropertiesIfNeeded()
      updatePropertiesIfNeeded()
      solveConstraints()
    }
  }

  var drawsItself: Bool { ViewOverride.draw.exists(in: Self.self) }

  /// As on iOS, only such a view ever asks its layer to draw.
  var hasOwnContents: Bool { drawsItself || ViewOverride.display.exists(in: Self.self) }
}
