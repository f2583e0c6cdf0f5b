import OnionskinLayers

private func use() {
  _ = CACurrentMediaTime() as CFTimeInterval
  _ = OnionskinLayers.CACurrentMediaTime() as CFTimeInterval
  _ = CATransform3DConcat(any(CATransform3D.self), any(CATransform3D.self)) as CATransform3D
  _ =
    OnionskinLayers.CATransform3DConcat(any(CATransform3D.self), any(CATransform3D.self))
    as CATransform3D
  _ = CATransform3DEqualToTransform(any(CATransform3D.self), any(CATransform3D.self)) as Bool
  _ =
    OnionskinLayers.CATransform3DEqualToTransform(any(CATransform3D.self), any(CATransform3D.self))
    as Bool
  _ = CATransform3DGetAffineTransform(any(CATransform3D.self)) as CGAffineTransform
  _ = OnionskinLayers.CATransform3DGetAffineTransform(any(CATransform3D.self)) as CGAffineTransform
  _ = CATransform3DIdentity as CATransform3D
  _ = OnionskinLayers.CATransform3DIdentity
  _ = CATransform3DInvert(any(CATransform3D.self)) as CATransform3D
  _ = OnionskinLayers.CATransform3DInvert(any(CATransform3D.self)) as CATransform3D
  _ = CATransform3DIsAffine(any(CATransform3D.self)) as Bool
  _ = OnionskinLayers.CATransform3DIsAffine(any(CATransform3D.self)) as Bool
  _ = CATransform3DIsIdentity(any(CATransform3D.self)) as Bool
  _ = OnionskinLayers.CATransform3DIsIdentity(any(CATransform3D.self)) as Bool
  _ = CATransform3DMakeAffineTransform(any(CGAffineTransform.self)) as CATransform3D
  _ = OnionskinLayers.CATransform3DMakeAffineTransform(any(CGAffineTransform.self)) as CATransform3D
  _ =
    CATransform3DMakeRotation(
      any(CGFloat.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self)) as CATransform3D
  _ =
    OnionskinLayers.CATransform3DMakeRotation(
      any(CGFloat.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self)) as CATransform3D
  _ =
    CATransform3DMakeScale(any(CGFloat.self), any(CGFloat.self), any(CGFloat.self)) as CATransform3D
  _ =
    OnionskinLayers.CATransform3DMakeScale(any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ =
    CATransform3DMakeTranslation(any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ =
    OnionskinLayers.CATransform3DMakeTranslation(
      any(CGFloat.self), any(CGFloat.self), any(CGFloat.self)) as CATransform3D
  _ =
    CATransform3DRotate(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self),
      any(CGFloat.self)) as CATransform3D
  _ =
    OnionskinLayers.CATransform3DRotate(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self),
      any(CGFloat.self)) as CATransform3D
  _ =
    CATransform3DScale(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ =
    OnionskinLayers.CATransform3DScale(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ =
    CATransform3DTranslate(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ =
    OnionskinLayers.CATransform3DTranslate(
      any(CATransform3D.self), any(CGFloat.self), any(CGFloat.self), any(CGFloat.self))
    as CATransform3D
  _ = CFTimeInterval.self as Double.Type
  _ = OnionskinLayers.CFTimeInterval.self
  _ = HUGE as Float
  _ = OnionskinLayers.HUGE
  UIGraphicsBeginImageContext(any(CGSize.self))
  OnionskinLayers.UIGraphicsBeginImageContext(any(CGSize.self))
  UIGraphicsBeginImageContextWithOptions(any(CGSize.self), any(Bool.self), any(CGFloat.self))
  OnionskinLayers.UIGraphicsBeginImageContextWithOptions(
    any(CGSize.self), any(Bool.self), any(CGFloat.self))
  UIGraphicsEndImageContext()
  OnionskinLayers.UIGraphicsEndImageContext()
  _ = UIGraphicsGetCurrentContext()! as CGContext
  _ = OnionskinLayers.UIGraphicsGetCurrentContext()! as CGContext
  _ = UIGraphicsGetImageFromCurrentImageContext()! as UIImage
  _ = OnionskinLayers.UIGraphicsGetImageFromCurrentImageContext()! as UIImage
  UIGraphicsPopContext()
  OnionskinLayers.UIGraphicsPopContext()
  UIGraphicsPushContext(any(CGContext.self))
  OnionskinLayers.UIGraphicsPushContext(any(CGContext.self))
  UIRectFill(any(CGRect.self))
  OnionskinLayers.UIRectFill(any(CGRect.self))
  _ = kCATransactionAnimationDuration as String
  _ = OnionskinLayers.kCATransactionAnimationDuration
  _ = kCATransactionAnimationTimingFunction as String
  _ = OnionskinLayers.kCATransactionAnimationTimingFunction
  _ = kCATransactionDisableActions as String
  _ = OnionskinLayers.kCATransactionDisableActions
}

private func use<T: OnionskinLayers.CAAction>(_ x: inout T) {
  x.run(forKey: any(String.self), object: any(Any.self), arguments: any([AnyHashable: Any]?.self))
}

private func use(_ x: inout OnionskinLayers.CAAnimation) {
  _ = x as CAAnimation
  _ = x as NSObject
  _ = CAAnimation() as CAAnimation
  writes(&x.autoreverses, Bool.self)
  writes(&x.beginTime, CFTimeInterval.self)
  writes(&x.delegate, (any CAAnimationDelegate)?.self)
  writes(&x.duration, CFTimeInterval.self)
  writes(&x.fillMode, CAMediaTimingFillMode.self)
  writes(&x.isRemovedOnCompletion, Bool.self)
  writes(&x.repeatCount, Float.self)
  writes(&x.repeatDuration, CFTimeInterval.self)
  writes(&x.speed, Float.self)
  writes(&x.timeOffset, CFTimeInterval.self)
  writes(&x.timingFunction, CAMediaTimingFunction?.self)
  _ = x.copy(with: any(NSZone?.self)) as Any
  _ = x.copy() as Any
  x.run(forKey: any(String.self), object: any(Any.self), arguments: any([AnyHashable: Any]?.self))
  x.setValue(any(Any?.self), forKey: any(String.self))
  _ = x.value(forKey: any(String.self))! as Any
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CAAnimationCalculationMode) {
  _ = x as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode(rawValue: any(String.self)) as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode.cubic as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode.cubicPaced as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode.discrete as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode.linear as CAAnimationCalculationMode
  _ = CAAnimationCalculationMode.paced as CAAnimationCalculationMode
  reads(x, \.rawValue, String.self)
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use<T: OnionskinLayers.CAAnimationDelegate>(_ x: inout T) {
  isClass(x)
  x.animationDidStart(any(CAAnimation.self))
  x.animationDidStop(any(CAAnimation.self), finished: any(Bool.self))
}

private func use(_ x: inout OnionskinLayers.CAAnimationGroup) {
  _ = x as CAAnimationGroup
  _ = x as CAAnimation
  _ = CAAnimationGroup() as CAAnimationGroup
  writes(&x.animations, [CAAnimation]?.self)
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CAAnimationRotationMode) {
  _ = x as CAAnimationRotationMode
  _ = CAAnimationRotationMode(rawValue: any(String.self)) as CAAnimationRotationMode
  reads(x, \.rawValue, String.self)
  _ = CAAnimationRotationMode.rotateAuto as CAAnimationRotationMode
  _ = CAAnimationRotationMode.rotateAutoReverse as CAAnimationRotationMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CABasicAnimation) {
  _ = x as CABasicAnimation
  _ = x as CAPropertyAnimation
  _ = CABasicAnimation(keyPath: any(String?.self)) as CABasicAnimation
  _ = CABasicAnimation() as CABasicAnimation
  writes(&x.byValue, Any?.self)
  writes(&x.fromValue, Any?.self)
  writes(&x.toValue, Any?.self)
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CACornerMask) {
  _ = x as CACornerMask
  _ = CACornerMask(rawValue: any(UInt.self)) as CACornerMask
  _ = CACornerMask.layerMaxXMaxYCorner as CACornerMask
  _ = CACornerMask.layerMaxXMinYCorner as CACornerMask
  _ = CACornerMask.layerMinXMaxYCorner as CACornerMask
  _ = CACornerMask.layerMinXMinYCorner as CACornerMask
  reads(x, \.rawValue, UInt.self)
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.CAEmitterCell) {
  _ = x as CAEmitterCell
  _ = x as NSObject
  _ = CAEmitterCell() as CAEmitterCell
  writes(&x.alphaRange, Float.self)
  writes(&x.alphaSpeed, Float.self)
  writes(&x.birthRate, Float.self)
  writes(&x.blueRange, Float.self)
  writes(&x.blueSpeed, Float.self)
  writes(&x.color, CGColor?.self)
  writes(&x.contents, Any?.self)
  writes(&x.contentsScale, CGFloat.self)
  writes(&x.emissionLatitude, CGFloat.self)
  writes(&x.emissionLongitude, CGFloat.self)
  writes(&x.emissionRange, CGFloat.self)
  writes(&x.emitterCells, [CAEmitterCell]?.self)
  writes(&x.greenRange, Float.self)
  writes(&x.greenSpeed, Float.self)
  writes(&x.isEnabled, Bool.self)
  writes(&x.lifetime, Float.self)
  writes(&x.lifetimeRange, Float.self)
  writes(&x.name, String?.self)
  writes(&x.redRange, Float.self)
  writes(&x.redSpeed, Float.self)
  writes(&x.scale, CGFloat.self)
  writes(&x.scaleRange, CGFloat.self)
  writes(&x.scaleSpeed, CGFloat.self)
  writes(&x.spin, CGFloat.self)
  writes(&x.spinRange, CGFloat.self)
  writes(&x.velocity, CGFloat.self)
  writes(&x.velocityRange, CGFloat.self)
  writes(&x.xAcceleration, CGFloat.self)
  writes(&x.yAcceleration, CGFloat.self)
  writes(&x.zAcceleration, CGFloat.self)
}

private func use(_ x: inout OnionskinLayers.CAEmitterLayer) {
  _ = x as CAEmitterLayer
  _ = x as CALayer
  _ = CAEmitterLayer() as CAEmitterLayer
  _ = CAEmitterLayer(coder: any(NSCoder.self))! as CAEmitterLayer
  _ = CAEmitterLayer(layer: any(Any.self)) as CAEmitterLayer
  writes(&x.birthRate, Float.self)
  writes(&x.emitterCells, [CAEmitterCell]?.self)
  writes(&x.emitterMode, CAEmitterLayerEmitterMode.self)
  writes(&x.emitterPosition, CGPoint.self)
  writes(&x.emitterShape, CAEmitterLayerEmitterShape.self)
  writes(&x.emitterSize, CGSize.self)
  writes(&x.lifetime, Float.self)
  writes(&x.renderMode, CAEmitterLayerRenderMode.self)
  writes(&x.scale, Float.self)
  writes(&x.seed, UInt32.self)
  writes(&x.spin, Float.self)
  writes(&x.velocity, Float.self)
  _ = x.presentation()! as CAEmitterLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CAEmitterLayerEmitterMode) {
  _ = x as CAEmitterLayerEmitterMode
  _ = CAEmitterLayerEmitterMode(rawValue: any(String.self)) as CAEmitterLayerEmitterMode
  _ = CAEmitterLayerEmitterMode.outline as CAEmitterLayerEmitterMode
  _ = CAEmitterLayerEmitterMode.points as CAEmitterLayerEmitterMode
  reads(x, \.rawValue, String.self)
  _ = CAEmitterLayerEmitterMode.surface as CAEmitterLayerEmitterMode
  _ = CAEmitterLayerEmitterMode.volume as CAEmitterLayerEmitterMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAEmitterLayerEmitterShape) {
  _ = x as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape(rawValue: any(String.self)) as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape.circle as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape.cuboid as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape.line as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape.point as CAEmitterLayerEmitterShape
  reads(x, \.rawValue, String.self)
  _ = CAEmitterLayerEmitterShape.rectangle as CAEmitterLayerEmitterShape
  _ = CAEmitterLayerEmitterShape.sphere as CAEmitterLayerEmitterShape
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAEmitterLayerRenderMode) {
  _ = x as CAEmitterLayerRenderMode
  _ = CAEmitterLayerRenderMode(rawValue: any(String.self)) as CAEmitterLayerRenderMode
  _ = CAEmitterLayerRenderMode.additive as CAEmitterLayerRenderMode
  _ = CAEmitterLayerRenderMode.backToFront as CAEmitterLayerRenderMode
  _ = CAEmitterLayerRenderMode.oldestFirst as CAEmitterLayerRenderMode
  _ = CAEmitterLayerRenderMode.oldestLast as CAEmitterLayerRenderMode
  reads(x, \.rawValue, String.self)
  _ = CAEmitterLayerRenderMode.unordered as CAEmitterLayerRenderMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAGradientLayer) {
  _ = x as CAGradientLayer
  _ = x as CALayer
  _ = CAGradientLayer() as CAGradientLayer
  _ = CAGradientLayer(coder: any(NSCoder.self))! as CAGradientLayer
  _ = CAGradientLayer(layer: any(Any.self)) as CAGradientLayer
  writes(&x.colors, [Any]?.self)
  writes(&x.endPoint, CGPoint.self)
  writes(&x.locations, [NSNumber]?.self)
  writes(&x.startPoint, CGPoint.self)
  writes(&x.type, CAGradientLayerType.self)
  _ = x.presentation()! as CAGradientLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CAGradientLayerType) {
  _ = x as CAGradientLayerType
  _ = CAGradientLayerType(rawValue: any(String.self)) as CAGradientLayerType
  _ = CAGradientLayerType.axial as CAGradientLayerType
  _ = CAGradientLayerType.conic as CAGradientLayerType
  _ = CAGradientLayerType.radial as CAGradientLayerType
  reads(x, \.rawValue, String.self)
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAKeyframeAnimation) {
  _ = x as CAKeyframeAnimation
  _ = x as CAPropertyAnimation
  _ = CAKeyframeAnimation(keyPath: any(String?.self)) as CAKeyframeAnimation
  _ = CAKeyframeAnimation() as CAKeyframeAnimation
  writes(&x.biasValues, [NSNumber]?.self)
  writes(&x.calculationMode, CAAnimationCalculationMode.self)
  writes(&x.continuityValues, [NSNumber]?.self)
  writes(&x.keyTimes, [NSNumber]?.self)
  writes(&x.path, CGPath?.self)
  writes(&x.rotationMode, CAAnimationRotationMode?.self)
  writes(&x.tensionValues, [NSNumber]?.self)
  writes(&x.timingFunctions, [CAMediaTimingFunction]?.self)
  writes(&x.values, [Any]?.self)
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CALayer) {
  _ = x as CALayer
  _ = x as NSObject
  _ = CALayer() as CALayer
  _ = CALayer(coder: any(NSCoder.self))! as CALayer
  _ = CALayer(layer: any(Any.self)) as CALayer
  writes(&x.actions, [String: any CAAction]?.self)
  writes(&x.allowsEdgeAntialiasing, Bool.self)
  writes(&x.allowsGroupOpacity, Bool.self)
  writes(&x.anchorPoint, CGPoint.self)
  writes(&x.anchorPointZ, CGFloat.self)
  writes(&x.autoreverses, Bool.self)
  writes(&x.backgroundColor, CGColor?.self)
  writes(&x.backgroundFilters, [Any]?.self)
  writes(&x.beginTime, CFTimeInterval.self)
  writes(&x.borderColor, CGColor?.self)
  writes(&x.borderWidth, CGFloat.self)
  writes(&x.bounds, CGRect.self)
  writes(&x.compositingFilter, Any?.self)
  writes(&x.contents, Any?.self)
  writes(&x.contentsScale, CGFloat.self)
  writes(&x.cornerCurve, CALayerCornerCurve.self)
  writes(&x.cornerRadius, CGFloat.self)
  writes(&x.delegate, (any CALayerDelegate)?.self)
  writes(&x.drawsAsynchronously, Bool.self)
  writes(&x.duration, CFTimeInterval.self)
  writes(&x.fillMode, CAMediaTimingFillMode.self)
  writes(&x.filters, [Any]?.self)
  writes(&x.frame, CGRect.self)
  writes(&x.isDoubleSided, Bool.self)
  writes(&x.isGeometryFlipped, Bool.self)
  writes(&x.isHidden, Bool.self)
  writes(&x.isOpaque, Bool.self)
  writes(&x.mask, CALayer?.self)
  writes(&x.maskedCorners, CACornerMask.self)
  writes(&x.masksToBounds, Bool.self)
  writes(&x.name, String?.self)
  writes(&x.needsDisplayOnBoundsChange, Bool.self)
  writes(&x.opacity, Float.self)
  writes(&x.position, CGPoint.self)
  writes(&x.rasterizationScale, CGFloat.self)
  writes(&x.repeatCount, Float.self)
  writes(&x.repeatDuration, CFTimeInterval.self)
  writes(&x.shadowColor, CGColor?.self)
  writes(&x.shadowOffset, CGSize.self)
  writes(&x.shadowOpacity, Float.self)
  writes(&x.shadowPath, CGPath?.self)
  writes(&x.shadowRadius, CGFloat.self)
  writes(&x.shouldRasterize, Bool.self)
  writes(&x.speed, Float.self)
  writes(&x.style, [AnyHashable: Any]?.self)
  writes(&x.sublayerTransform, CATransform3D.self)
  writes(&x.sublayers, [CALayer]?.self)
  reads(x, \.superlayer, CALayer?.self)
  writes(&x.timeOffset, CFTimeInterval.self)
  writes(&x.transform, CATransform3D.self)
  writes(&x.zPosition, CGFloat.self)
  _ = x.action(forKey: any(String.self))! as any CAAction
  x.add(any(CAAnimation.self), forKey: any(String?.self))
  x.addSublayer(any(CALayer.self))
  _ = x.affineTransform() as CGAffineTransform
  _ = x.animation(forKey: any(String.self))! as CAAnimation
  _ = x.animationKeys()! as [String]
  _ = x.contains(any(CGPoint.self)) as Bool
  _ = x.convert(any(CGPoint.self), from: any(CALayer?.self)) as CGPoint
  _ = x.convert(any(CGRect.self), from: any(CALayer?.self)) as CGRect
  _ = x.convert(any(CGPoint.self), to: any(CALayer?.self)) as CGPoint
  _ = x.convert(any(CGRect.self), to: any(CALayer?.self)) as CGRect
  _ = x.convertTime(any(CFTimeInterval.self), from: any(CALayer?.self)) as CFTimeInterval
  _ = x.convertTime(any(CFTimeInterval.self), to: any(CALayer?.self)) as CFTimeInterval
  _ = CALayer.defaultAction(forKey: any(String.self))! as any CAAction
  x.display()
  x.displayIfNeeded()
  x.draw(in: any(CGContext.self))
  x.insertSublayer(any(CALayer.self), above: any(CALayer?.self))
  x.insertSublayer(any(CALayer.self), at: any(UInt32.self))
  x.insertSublayer(any(CALayer.self), below: any(CALayer?.self))
  x.layoutIfNeeded()
  x.layoutSublayers()
  _ = x.model() as CALayer
  _ = x.needsLayout() as Bool
  _ = x.presentation()! as CALayer
  x.removeAllAnimations()
  x.removeAnimation(forKey: any(String.self))
  x.removeFromSuperlayer()
  x.replaceSublayer(any(CALayer.self), with: any(CALayer.self))
  x.setAffineTransform(any(CGAffineTransform.self))
  x.setNeedsDisplay()
  x.setNeedsLayout()
  x.setValue(any(Any?.self), forKey: any(String.self))
  x.setValue(any(Any?.self), forKeyPath: any(String.self))
  _ = x.value(forKey: any(String.self))! as Any
  _ = x.value(forKeyPath: any(String.self))! as Any
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CALayerCornerCurve) {
  _ = x as CALayerCornerCurve
  _ = CALayerCornerCurve(rawValue: any(String.self)) as CALayerCornerCurve
  _ = CALayerCornerCurve.circular as CALayerCornerCurve
  _ = CALayerCornerCurve.continuous as CALayerCornerCurve
  reads(x, \.rawValue, String.self)
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use<T: OnionskinLayers.CALayerDelegate>(_ x: inout T) {
  isClass(x)
  _ = x.action(for: any(CALayer.self), forKey: any(String.self))! as any CAAction
  x.draw(any(CALayer.self), in: any(CGContext.self))
  x.layoutSublayers(of: any(CALayer.self))
}

private func use<T: OnionskinLayers.CAMediaTiming>(_ x: inout T) {
  isClass(x)
  writes(&x.autoreverses, Bool.self)
  writes(&x.beginTime, CFTimeInterval.self)
  writes(&x.duration, CFTimeInterval.self)
  writes(&x.fillMode, CAMediaTimingFillMode.self)
  writes(&x.repeatCount, Float.self)
  writes(&x.repeatDuration, CFTimeInterval.self)
  writes(&x.speed, Float.self)
  writes(&x.timeOffset, CFTimeInterval.self)
}

private func use(_ x: inout OnionskinLayers.CAMediaTimingFillMode) {
  _ = x as CAMediaTimingFillMode
  _ = CAMediaTimingFillMode(rawValue: any(String.self)) as CAMediaTimingFillMode
  _ = CAMediaTimingFillMode.backwards as CAMediaTimingFillMode
  _ = CAMediaTimingFillMode.both as CAMediaTimingFillMode
  _ = CAMediaTimingFillMode.forwards as CAMediaTimingFillMode
  reads(x, \.rawValue, String.self)
  _ = CAMediaTimingFillMode.removed as CAMediaTimingFillMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAMediaTimingFunction) {
  _ = x as CAMediaTimingFunction
  _ = x as NSObject
  _ =
    CAMediaTimingFunction(
      controlPoints: any(Float.self), any(Float.self), any(Float.self), any(Float.self))
    as CAMediaTimingFunction
  _ = CAMediaTimingFunction(name: any(CAMediaTimingFunctionName.self)) as CAMediaTimingFunction
  x.getControlPoint(at: any(Int.self), values: any(UnsafeMutablePointer<Float>.self))
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.CAMediaTimingFunctionName) {
  _ = x as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName(rawValue: any(String.self)) as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName.default as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName.easeIn as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName.easeInEaseOut as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName.easeOut as CAMediaTimingFunctionName
  _ = CAMediaTimingFunctionName.linear as CAMediaTimingFunctionName
  reads(x, \.rawValue, String.self)
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAPropertyAnimation) {
  _ = x as CAPropertyAnimation
  _ = x as CAAnimation
  _ = CAPropertyAnimation() as CAPropertyAnimation
  _ = CAPropertyAnimation(keyPath: any(String?.self)) as CAPropertyAnimation
  writes(&x.isAdditive, Bool.self)
  writes(&x.isCumulative, Bool.self)
  writes(&x.keyPath, String?.self)
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CAReplicatorLayer) {
  _ = x as CAReplicatorLayer
  _ = x as CALayer
  _ = CAReplicatorLayer() as CAReplicatorLayer
  _ = CAReplicatorLayer(coder: any(NSCoder.self))! as CAReplicatorLayer
  _ = CAReplicatorLayer(layer: any(Any.self)) as CAReplicatorLayer
  writes(&x.instanceAlphaOffset, Float.self)
  writes(&x.instanceBlueOffset, Float.self)
  writes(&x.instanceColor, CGColor?.self)
  writes(&x.instanceCount, Int.self)
  writes(&x.instanceDelay, CFTimeInterval.self)
  writes(&x.instanceGreenOffset, Float.self)
  writes(&x.instanceRedOffset, Float.self)
  writes(&x.instanceTransform, CATransform3D.self)
  writes(&x.preservesDepth, Bool.self)
  _ = x.presentation()! as CAReplicatorLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CAShapeLayer) {
  _ = x as CAShapeLayer
  _ = x as CALayer
  _ = CAShapeLayer() as CAShapeLayer
  _ = CAShapeLayer(coder: any(NSCoder.self))! as CAShapeLayer
  _ = CAShapeLayer(layer: any(Any.self)) as CAShapeLayer
  writes(&x.fillColor, CGColor?.self)
  writes(&x.fillRule, CAShapeLayerFillRule.self)
  writes(&x.lineCap, CAShapeLayerLineCap.self)
  writes(&x.lineDashPattern, [NSNumber]?.self)
  writes(&x.lineDashPhase, CGFloat.self)
  writes(&x.lineJoin, CAShapeLayerLineJoin.self)
  writes(&x.lineWidth, CGFloat.self)
  writes(&x.miterLimit, CGFloat.self)
  writes(&x.path, CGPath?.self)
  writes(&x.strokeColor, CGColor?.self)
  writes(&x.strokeEnd, CGFloat.self)
  writes(&x.strokeStart, CGFloat.self)
  _ = x.presentation()! as CAShapeLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CAShapeLayerFillRule) {
  _ = x as CAShapeLayerFillRule
  _ = CAShapeLayerFillRule(rawValue: any(String.self)) as CAShapeLayerFillRule
  _ = CAShapeLayerFillRule.evenOdd as CAShapeLayerFillRule
  _ = CAShapeLayerFillRule.nonZero as CAShapeLayerFillRule
  reads(x, \.rawValue, String.self)
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAShapeLayerLineCap) {
  _ = x as CAShapeLayerLineCap
  _ = CAShapeLayerLineCap(rawValue: any(String.self)) as CAShapeLayerLineCap
  _ = CAShapeLayerLineCap.butt as CAShapeLayerLineCap
  reads(x, \.rawValue, String.self)
  _ = CAShapeLayerLineCap.round as CAShapeLayerLineCap
  _ = CAShapeLayerLineCap.square as CAShapeLayerLineCap
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CAShapeLayerLineJoin) {
  _ = x as CAShapeLayerLineJoin
  _ = CAShapeLayerLineJoin(rawValue: any(String.self)) as CAShapeLayerLineJoin
  _ = CAShapeLayerLineJoin.bevel as CAShapeLayerLineJoin
  _ = CAShapeLayerLineJoin.miter as CAShapeLayerLineJoin
  reads(x, \.rawValue, String.self)
  _ = CAShapeLayerLineJoin.round as CAShapeLayerLineJoin
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CASpringAnimation) {
  _ = x as CASpringAnimation
  _ = x as CABasicAnimation
  _ = CASpringAnimation(keyPath: any(String?.self)) as CASpringAnimation
  _ = CASpringAnimation() as CASpringAnimation
  writes(&x.allowsOverdamping, Bool.self)
  writes(&x.damping, CGFloat.self)
  writes(&x.initialVelocity, CGFloat.self)
  writes(&x.mass, CGFloat.self)
  reads(x, \.settlingDuration, CFTimeInterval.self)
  writes(&x.stiffness, CGFloat.self)
  _ = x as any CAAction & CAMediaTiming & NSCopying
}

private func use(_ x: inout OnionskinLayers.CATextLayer) {
  _ = x as CATextLayer
  _ = x as CALayer
  _ = CATextLayer() as CATextLayer
  _ = CATextLayer(coder: any(NSCoder.self))! as CATextLayer
  _ = CATextLayer(layer: any(Any.self)) as CATextLayer
  writes(&x.alignmentMode, CATextLayerAlignmentMode.self)
  writes(&x.font, Any?.self)
  writes(&x.fontSize, CGFloat.self)
  writes(&x.foregroundColor, CGColor?.self)
  writes(&x.isWrapped, Bool.self)
  writes(&x.string, Any?.self)
  _ = x.presentation()! as CATextLayer
  _ = x as any CAMediaTiming
}

private func use(_ x: inout OnionskinLayers.CATextLayerAlignmentMode) {
  _ = x as CATextLayerAlignmentMode
  _ = CATextLayerAlignmentMode(rawValue: any(String.self)) as CATextLayerAlignmentMode
  _ = CATextLayerAlignmentMode.center as CATextLayerAlignmentMode
  _ = CATextLayerAlignmentMode.justified as CATextLayerAlignmentMode
  _ = CATextLayerAlignmentMode.left as CATextLayerAlignmentMode
  _ = CATextLayerAlignmentMode.natural as CATextLayerAlignmentMode
  reads(x, \.rawValue, String.self)
  _ = CATextLayerAlignmentMode.right as CATextLayerAlignmentMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CATransaction) {
  _ = x as CATransaction
  _ = x as NSObject
  _ = CATransaction()
  _ = CATransaction.animationDuration() as CFTimeInterval
  _ = CATransaction.animationTimingFunction()! as CAMediaTimingFunction
  CATransaction.begin()
  CATransaction.commit()
  _ = CATransaction.disableActions() as Bool
  CATransaction.flush()
  CATransaction.lock()
  CATransaction.setAnimationDuration(any(CFTimeInterval.self))
  CATransaction.setAnimationTimingFunction(any(CAMediaTimingFunction?.self))
  CATransaction.setCompletionBlock(any((() -> Void)?.self))
  CATransaction.setDisableActions(any(Bool.self))
  CATransaction.setValue(any(Any?.self), forKey: any(String.self))
  CATransaction.unlock()
}

private func use(_ x: inout OnionskinLayers.CATransform3D) {
  _ = x as CATransform3D
  _ = CATransform3D() as CATransform3D
  _ =
    CATransform3D(
      m11: any(CGFloat.self), m12: any(CGFloat.self), m13: any(CGFloat.self),
      m14: any(CGFloat.self), m21: any(CGFloat.self), m22: any(CGFloat.self),
      m23: any(CGFloat.self), m24: any(CGFloat.self), m31: any(CGFloat.self),
      m32: any(CGFloat.self), m33: any(CGFloat.self), m34: any(CGFloat.self),
      m41: any(CGFloat.self), m42: any(CGFloat.self), m43: any(CGFloat.self), m44: any(CGFloat.self)
    ) as CATransform3D
  writes(&x.m11, CGFloat.self)
  writes(&x.m12, CGFloat.self)
  writes(&x.m13, CGFloat.self)
  writes(&x.m14, CGFloat.self)
  writes(&x.m21, CGFloat.self)
  writes(&x.m22, CGFloat.self)
  writes(&x.m23, CGFloat.self)
  writes(&x.m24, CGFloat.self)
  writes(&x.m31, CGFloat.self)
  writes(&x.m32, CGFloat.self)
  writes(&x.m33, CGFloat.self)
  writes(&x.m34, CGFloat.self)
  writes(&x.m41, CGFloat.self)
  writes(&x.m42, CGFloat.self)
  writes(&x.m43, CGFloat.self)
  writes(&x.m44, CGFloat.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.CGAffineTransform) {
  _ = x as CGAffineTransform
  _ =
    CGAffineTransform(
      a: any(CGFloat.self), b: any(CGFloat.self), c: any(CGFloat.self), d: any(CGFloat.self),
      tx: any(CGFloat.self), ty: any(CGFloat.self)) as CGAffineTransform
  _ = CGAffineTransform(rotationAngle: any(CGFloat.self)) as CGAffineTransform
  _ = CGAffineTransform(scaleX: any(CGFloat.self), y: any(CGFloat.self)) as CGAffineTransform
  _ = CGAffineTransform(translationX: any(CGFloat.self), y: any(CGFloat.self)) as CGAffineTransform
  writes(&x.a, CGFloat.self)
  writes(&x.b, CGFloat.self)
  writes(&x.c, CGFloat.self)
  writes(&x.d, CGFloat.self)
  _ = CGAffineTransform.identity as CGAffineTransform
  reads(x, \.isIdentity, Bool.self)
  writes(&x.tx, CGFloat.self)
  writes(&x.ty, CGFloat.self)
  _ = x.concatenating(any(CGAffineTransform.self)) as CGAffineTransform
  _ = x.inverted() as CGAffineTransform
  _ = x.rotated(by: any(CGFloat.self)) as CGAffineTransform
  _ = x.scaledBy(x: any(CGFloat.self), y: any(CGFloat.self)) as CGAffineTransform
  _ = x.translatedBy(x: any(CGFloat.self), y: any(CGFloat.self)) as CGAffineTransform
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinLayers.CGColor, hasher: inout Hasher) {
  _ = x as CGColor
  isClass(x)
  _ = CGColor(gray: any(CGFloat.self), alpha: any(CGFloat.self)) as CGColor
  _ =
    CGColor(
      red: any(CGFloat.self), green: any(CGFloat.self), blue: any(CGFloat.self),
      alpha: any(CGFloat.self)) as CGColor
  _ =
    CGColor(
      srgbRed: any(CGFloat.self), green: any(CGFloat.self), blue: any(CGFloat.self),
      alpha: any(CGFloat.self)) as CGColor
  reads(x, \.alpha, CGFloat.self)
  _ = CGColor.black as CGColor
  _ = CGColor.clear as CGColor
  reads(x, \.components, [CGFloat]?.self)
  reads(x, \.numberOfComponents, Int.self)
  _ = CGColor.white as CGColor
  _ = (any(CGColor.self) == any(CGColor.self)) as Bool
  _ = x.copy(alpha: any(CGFloat.self))! as CGColor
  x.hash(into: &hasher)
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinLayers.CGContext) {
  _ = x as CGContext
  isClass(x)
  reads(x, \.ctm, CGAffineTransform.self)
  x.addArc(
    center: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    endAngle: any(CGFloat.self), clockwise: any(Bool.self))
  x.addArc(
    tangent1End: any(CGPoint.self), tangent2End: any(CGPoint.self), radius: any(CGFloat.self))
  x.addCurve(to: any(CGPoint.self), control1: any(CGPoint.self), control2: any(CGPoint.self))
  x.addEllipse(in: any(CGRect.self))
  x.addLine(to: any(CGPoint.self))
  x.addLines(between: any([CGPoint].self))
  x.addPath(any(CGPath.self))
  x.addQuadCurve(to: any(CGPoint.self), control: any(CGPoint.self))
  x.addRect(any(CGRect.self))
  x.beginPath()
  x.clear(any(CGRect.self))
  x.clip(to: any(CGRect.self))
  x.clip(using: any(CGPathFillRule.self))
  x.clip()
  x.closePath()
  x.concatenate(any(CGAffineTransform.self))
  x.drawPath(using: any(CGPathDrawingMode.self))
  x.fill(any(CGRect.self))
  x.fillEllipse(in: any(CGRect.self))
  x.fillPath(using: any(CGPathFillRule.self))
  x.fillPath()
  x.move(to: any(CGPoint.self))
  x.restoreGState()
  x.rotate(by: any(CGFloat.self))
  x.saveGState()
  x.scaleBy(x: any(CGFloat.self), y: any(CGFloat.self))
  x.setAlpha(any(CGFloat.self))
  x.setFillColor(any(CGColor.self))
  x.setFillColor(
    red: any(CGFloat.self), green: any(CGFloat.self), blue: any(CGFloat.self),
    alpha: any(CGFloat.self))
  x.setLineCap(any(CGLineCap.self))
  x.setLineDash(phase: any(CGFloat.self), lengths: any([CGFloat].self))
  x.setLineJoin(any(CGLineJoin.self))
  x.setLineWidth(any(CGFloat.self))
  x.setMiterLimit(any(CGFloat.self))
  x.setStrokeColor(any(CGColor.self))
  x.setStrokeColor(
    red: any(CGFloat.self), green: any(CGFloat.self), blue: any(CGFloat.self),
    alpha: any(CGFloat.self))
  x.stroke(any(CGRect.self))
  x.strokeEllipse(in: any(CGRect.self))
  x.strokePath()
  x.translateBy(x: any(CGFloat.self), y: any(CGFloat.self))
}

private func use(_ x: inout OnionskinLayers.CGImage) {
  _ = x as CGImage
  isClass(x)
  reads(x, \.height, Int.self)
  reads(x, \.width, Int.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.CGLineCap) {
  _ = x as CGLineCap
  switch x {
  case .butt, .round, .square: break
  }
  _ = CGLineCap(rawValue: any(Int32.self))! as CGLineCap
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CGLineJoin) {
  _ = x as CGLineJoin
  switch x {
  case .bevel, .miter, .round: break
  }
  _ = CGLineJoin(rawValue: any(Int32.self))! as CGLineJoin
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CGMutablePath) {
  _ = x as CGMutablePath
  _ = x as CGPath
  _ =
    CGMutablePath(
      ellipseIn: any(CGRect.self), transform: any(UnsafePointer<CGAffineTransform>?.self))
    as CGMutablePath
  _ =
    CGMutablePath(rect: any(CGRect.self), transform: any(UnsafePointer<CGAffineTransform>?.self))
    as CGMutablePath
  _ =
    CGMutablePath(
      roundedRect: any(CGRect.self), cornerWidth: any(CGFloat.self),
      cornerHeight: any(CGFloat.self), transform: any(UnsafePointer<CGAffineTransform>?.self))
    as CGMutablePath
  _ = CGMutablePath() as CGMutablePath
  x.addArc(
    center: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    endAngle: any(CGFloat.self), clockwise: any(Bool.self), transform: any(CGAffineTransform.self))
  x.addArc(
    center: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    endAngle: any(CGFloat.self), clockwise: any(Bool.self))
  x.addArc(
    tangent1End: any(CGPoint.self), tangent2End: any(CGPoint.self), radius: any(CGFloat.self),
    transform: any(CGAffineTransform.self))
  x.addArc(
    tangent1End: any(CGPoint.self), tangent2End: any(CGPoint.self), radius: any(CGFloat.self))
  x.addCurve(
    to: any(CGPoint.self), control1: any(CGPoint.self), control2: any(CGPoint.self),
    transform: any(CGAffineTransform.self))
  x.addCurve(to: any(CGPoint.self), control1: any(CGPoint.self), control2: any(CGPoint.self))
  x.addEllipse(in: any(CGRect.self), transform: any(CGAffineTransform.self))
  x.addEllipse(in: any(CGRect.self))
  x.addLine(to: any(CGPoint.self), transform: any(CGAffineTransform.self))
  x.addLine(to: any(CGPoint.self))
  x.addLines(between: any([CGPoint].self), transform: any(CGAffineTransform.self))
  x.addLines(between: any([CGPoint].self))
  x.addPath(any(CGPath.self), transform: any(CGAffineTransform.self))
  x.addPath(any(CGPath.self))
  x.addQuadCurve(
    to: any(CGPoint.self), control: any(CGPoint.self), transform: any(CGAffineTransform.self))
  x.addQuadCurve(to: any(CGPoint.self), control: any(CGPoint.self))
  x.addRect(any(CGRect.self), transform: any(CGAffineTransform.self))
  x.addRect(any(CGRect.self))
  x.addRects(any([CGRect].self), transform: any(CGAffineTransform.self))
  x.addRects(any([CGRect].self))
  x.addRelativeArc(
    center: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    delta: any(CGFloat.self), transform: any(CGAffineTransform.self))
  x.addRelativeArc(
    center: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    delta: any(CGFloat.self))
  x.addRoundedRect(
    in: any(CGRect.self), cornerWidth: any(CGFloat.self), cornerHeight: any(CGFloat.self),
    transform: any(CGAffineTransform.self))
  x.addRoundedRect(
    in: any(CGRect.self), cornerWidth: any(CGFloat.self), cornerHeight: any(CGFloat.self))
  x.closeSubpath()
  x.move(to: any(CGPoint.self), transform: any(CGAffineTransform.self))
  x.move(to: any(CGPoint.self))
}

private func use(
  _ x: inout OnionskinLayers.CGPath, block: (UnsafePointer<CGPathElement>) -> Void,
  hasher: inout Hasher
) {
  _ = x as CGPath
  isClass(x)
  _ =
    CGPath(ellipseIn: any(CGRect.self), transform: any(UnsafePointer<CGAffineTransform>?.self))
    as CGPath
  _ =
    CGPath(rect: any(CGRect.self), transform: any(UnsafePointer<CGAffineTransform>?.self)) as CGPath
  _ =
    CGPath(
      roundedRect: any(CGRect.self), cornerWidth: any(CGFloat.self),
      cornerHeight: any(CGFloat.self), transform: any(UnsafePointer<CGAffineTransform>?.self))
    as CGPath
  reads(x, \.boundingBox, CGRect.self)
  reads(x, \.boundingBoxOfPath, CGRect.self)
  reads(x, \.currentPoint, CGPoint.self)
  reads(x, \.isEmpty, Bool.self)
  _ = (any(CGPath.self) == any(CGPath.self)) as Bool
  x.applyWithBlock(block)
  _ = x.copy()! as CGPath
  _ = x.copy(using: any(UnsafePointer<CGAffineTransform>?.self))! as CGPath
  x.hash(into: &hasher)
  _ = x.mutableCopy()! as CGMutablePath
  _ = x.mutableCopy(using: any(UnsafePointer<CGAffineTransform>?.self))! as CGMutablePath
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinLayers.CGPathDrawingMode) {
  _ = x as CGPathDrawingMode
  switch x {
  case .eoFill, .eoFillStroke, .fill, .fillStroke, .stroke: break
  }
  _ = CGPathDrawingMode(rawValue: any(Int32.self))! as CGPathDrawingMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CGPathElement) {
  _ = x as CGPathElement
  writes(&x.points, UnsafeMutablePointer<CGPoint>.self)
  writes(&x.type, CGPathElementType.self)
}

private func use(_ x: inout OnionskinLayers.CGPathElementType) {
  _ = x as CGPathElementType
  switch x {
  case .addCurveToPoint, .addLineToPoint, .addQuadCurveToPoint, .closeSubpath, .moveToPoint: break
  }
  _ = CGPathElementType(rawValue: any(Int32.self))! as CGPathElementType
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.CGPathFillRule) {
  _ = x as CGPathFillRule
  switch x {
  case .evenOdd, .winding: break
  }
  _ = CGPathFillRule(rawValue: any(Int.self))! as CGPathFillRule
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout CGPoint) {
  _ = x.applying(any(CGAffineTransform.self)) as CGPoint
}

private func use(_ x: inout CGRect) {
  _ = x.applying(any(CGAffineTransform.self)) as CGRect
  _ = x.inset(by: any(UIEdgeInsets.self)) as CGRect
}

private func use(_ x: inout CGSize) {
  _ = x.applying(any(CGAffineTransform.self)) as CGSize
}

private func use(_ x: inout OnionskinLayers.CGVector) {
  _ = x as CGVector
  _ = CGVector(dx: any(CGFloat.self), dy: any(CGFloat.self)) as CGVector
  writes(&x.dx, CGFloat.self)
  writes(&x.dy, CGFloat.self)
  _ = CGVector.zero as CGVector
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout OnionskinLayers.Cut) {
  _ = x as Cut
  _ = Cut.discreteKeyframes as Cut
  _ = Cut.ticks as Cut
  _ = Cut.treeChanges as Cut
  _ = Cut.at(any(Double.self)) as Cut
  _ = Cut.layer(any(String.self), property: any(String?.self)) as Cut
  _ = Cut.layer(any(String.self)) as Cut
  isSendable(x)
  _ = x as any Hashable
}

private func use(_ x: inout DispatchQueue) {
  x.async(execute: any((@Sendable () -> Void).self))
  x.asyncAfter(deadline: any(DispatchTime.self), execute: any(DispatchWorkItem.self))
  x.asyncAfter(deadline: any(DispatchTime.self), execute: any((@Sendable () -> Void).self))
}

private func use(_ x: inout DispatchTime) {
  _ = DispatchTime.now() as DispatchTime
}

private func use(_ x: inout OnionskinLayers.Finding) throws {
  _ = x as Finding
  _ = try Finding(from: any((any Decoder).self)) as Finding
  reads(x, \.description, String.self)
  reads(x, \.kind, Finding.Kind.self)
  reads(x, \.layer, String?.self)
  reads(x, \.message, String.self)
  reads(x, \.property, String?.self)
  reads(x, \.time, Double.self)
  isSendable(x)
  _ = x as any CustomStringConvertible & Decodable & Encodable & Hashable
}

private func use(_ x: inout OnionskinLayers.Finding.Kind) {
  _ = x as Finding.Kind
  _ = Finding.Kind(rawValue: any(String.self)) as Finding.Kind
  _ = Finding.Kind.blank as Finding.Kind
  _ = Finding.Kind.invalidValue as Finding.Kind
  _ = Finding.Kind.jump as Finding.Kind
  _ = Finding.Kind.loopSeam as Finding.Kind
  _ = Finding.Kind.neverPlays as Finding.Kind
  reads(x, \.rawValue, String.self)
  _ = Finding.Kind.realClock as Finding.Kind
  _ = Finding.Kind.still as Finding.Kind
  _ = Finding.Kind.undefinedMorph as Finding.Kind
  _ = Finding.Kind.unknownKeyPath as Finding.Kind
  _ = Finding.Kind.unsettled as Finding.Kind
  _ = Finding.Kind.unsupported as Finding.Kind
  _ = Finding.Kind.wrongType as Finding.Kind
  isSendable(x)
  _ = x as any Decodable & Encodable & Hashable & RawRepresentable
}

private func use(_ x: inout MinimalCAAnimationDelegate) {
  x.animationDidStart(any(CAAnimation.self))
  x.animationDidStop(any(CAAnimation.self), finished: any(Bool.self))
}

private func use(_ x: inout MinimalCALayerDelegate) {
  _ = x.action(for: any(CALayer.self), forKey: any(String.self))! as any CAAction
  x.draw(any(CALayer.self), in: any(CGContext.self))
  x.layoutSublayers(of: any(CALayer.self))
}

private func use(_ x: inout NSCoder) {
  _ = NSCoder.cgPoint(for: any(String.self)) as CGPoint
}

private func use(_ x: inout NSNull) {
  x.run(forKey: any(String.self), object: any(Any.self), arguments: any([AnyHashable: Any]?.self))
  _ = x as any CAAction
}

private func use(_ x: inout NSValue) {
  _ = NSValue(caTransform3D: any(CATransform3D.self)) as NSValue
  _ = NSValue(cgPoint: any(CGPoint.self)) as NSValue
  _ = NSValue(cgRect: any(CGRect.self)) as NSValue
  _ = NSValue(cgSize: any(CGSize.self)) as NSValue
  reads(x, \.caTransform3DValue, CATransform3D.self)
  reads(x, \.cgPointValue, CGPoint.self)
  reads(x, \.cgRectValue, CGRect.self)
  reads(x, \.cgSizeValue, CGSize.self)
}

private func use(_ x: inout NotificationCenter) {
  _ =
    x.addObserver(
      forName: any(Notification.Name.self), object: any(Any?.self),
      queue: any(OperationQueue?.self), using: any(((Notification) -> Void).self))
    as any NSObjectProtocol
  x.addObserver(
    forName: any(Notification.Name.self), object: any(Any?.self), queue: any(OperationQueue?.self),
    using: any(((Notification) -> Void).self))
}

private func use(_ x: inout OnionskinLayers.Stage) {
  _ = x as Stage
  isClass(x)
  reads(x, \.root, CALayer.self)
  reads(x, \.scale, CGFloat.self)
  reads(x, \.size, CGSize.self)
  reads(x, \.time, Double.self)
  x.at(any(Double.self), any((() -> Void).self))
  x.enterBackground()
  x.enterForeground()
}

#if swift(>=6)
  @MainActor
#endif
private func useOnMainActor(_ x: inout OnionskinLayers.Stage) {
  reads(x, \.view, UIView.self)
}

private func use(_ x: inout OnionskinLayers.Ticker) {
  _ = x as Ticker
  isClass(x)
  _ = Ticker(interval: any(CFTimeInterval.self), action: any(((Ticker) -> Void).self)) as Ticker
  Ticker(interval: any(CFTimeInterval.self), action: any(((Ticker) -> Void).self))
  _ = Ticker(action: any(((Ticker) -> Void).self)) as Ticker
  reads(x, \.interval, CFTimeInterval.self)
  writes(&x.isPaused, Bool.self)
  reads(x, \.timestamp, CFTimeInterval.self)
  x.invalidate()
}

private func use(_ x: inout OnionskinLayers.UIApplication) {
  _ = x as UIApplication
  _ = UIApplication.didBecomeActiveNotification as Notification.Name
  _ = UIApplication.didEnterBackgroundNotification as Notification.Name
  _ = UIApplication.willEnterForegroundNotification as Notification.Name
  _ = UIApplication.willResignActiveNotification as Notification.Name
}

private func use(_ x: inout OnionskinLayers.UIBezierPath) {
  _ = x as UIBezierPath
  _ = x as NSObject
  _ = UIBezierPath() as UIBezierPath
  _ =
    UIBezierPath(
      arcCenter: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
      endAngle: any(CGFloat.self), clockwise: any(Bool.self)) as UIBezierPath
  _ = UIBezierPath(cgPath: any(CGPath.self)) as UIBezierPath
  _ = UIBezierPath(ovalIn: any(CGRect.self)) as UIBezierPath
  _ = UIBezierPath(rect: any(CGRect.self)) as UIBezierPath
  _ =
    UIBezierPath(
      roundedRect: any(CGRect.self), byRoundingCorners: any(UIRectCorner.self),
      cornerRadii: any(CGSize.self)) as UIBezierPath
  _ = UIBezierPath(roundedRect: any(CGRect.self), cornerRadius: any(CGFloat.self)) as UIBezierPath
  reads(x, \.bounds, CGRect.self)
  writes(&x.cgPath, CGPath.self)
  reads(x, \.currentPoint, CGPoint.self)
  reads(x, \.isEmpty, Bool.self)
  writes(&x.lineCapStyle, CGLineCap.self)
  writes(&x.lineJoinStyle, CGLineJoin.self)
  writes(&x.lineWidth, CGFloat.self)
  writes(&x.miterLimit, CGFloat.self)
  writes(&x.usesEvenOddFillRule, Bool.self)
  x.addArc(
    withCenter: any(CGPoint.self), radius: any(CGFloat.self), startAngle: any(CGFloat.self),
    endAngle: any(CGFloat.self), clockwise: any(Bool.self))
  x.addClip()
  x.addCurve(
    to: any(CGPoint.self), controlPoint1: any(CGPoint.self), controlPoint2: any(CGPoint.self))
  x.addLine(to: any(CGPoint.self))
  x.addQuadCurve(to: any(CGPoint.self), controlPoint: any(CGPoint.self))
  x.append(any(UIBezierPath.self))
  x.apply(any(CGAffineTransform.self))
  x.close()
  _ = x.copy(with: any(NSZone?.self)) as Any
  _ = x.copy() as Any
  x.fill()
  x.move(to: any(CGPoint.self))
  x.removeAllPoints()
  _ = x.reversing() as UIBezierPath
  x.setLineDash(any(UnsafePointer<CGFloat>?.self), count: any(Int.self), phase: any(CGFloat.self))
  x.stroke()
  _ = x as any NSCopying
}

private func use(_ x: inout OnionskinLayers.UIButton) {
  _ = x as UIButton
  _ = x as UIControl
  isSendable(x)
}

#if swift(>=6)
  @MainActor
#endif
private func useOnMainActor(_ x: inout OnionskinLayers.UIButton) {
  _ = UIButton() as UIButton
  _ = UIButton(coder: any(NSCoder.self))! as UIButton
  _ = UIButton(frame: any(CGRect.self)) as UIButton
  writes(&x.contentEdgeInsets, UIEdgeInsets.self)
  reads(x, \.currentTitle, String?.self)
  _ = x.image(for: any(UIControl.State.self))! as UIImage
  x.setImage(any(UIImage?.self), for: any(UIControl.State.self))
  x.setTitle(any(String?.self), for: any(UIControl.State.self))
  x.setTitleColor(any(UIColor?.self), for: any(UIControl.State.self))
  _ = x.title(for: any(UIControl.State.self))! as String
  _ = x.titleColor(for: any(UIControl.State.self))! as UIColor
}

@MainActor private func useConformances(_ x: inout OnionskinLayers.UIButton) {
  _ = x as any CALayerDelegate
}

private func use(_ x: inout OnionskinLayers.UIColor) {
  _ = x as UIColor
  _ = x as NSObject
  _ = UIColor(cgColor: any(CGColor.self)) as UIColor
  _ =
    UIColor(
      hue: any(CGFloat.self), saturation: any(CGFloat.self), brightness: any(CGFloat.self),
      alpha: any(CGFloat.self)) as UIColor
  _ =
    UIColor(
      red: any(CGFloat.self), green: any(CGFloat.self), blue: any(CGFloat.self),
      alpha: any(CGFloat.self)) as UIColor
  _ = UIColor(white: any(CGFloat.self), alpha: any(CGFloat.self)) as UIColor
  _ = UIColor.black as UIColor
  _ = UIColor.blue as UIColor
  _ = UIColor.brown as UIColor
  reads(x, \.cgColor, CGColor.self)
  _ = UIColor.clear as UIColor
  _ = UIColor.cyan as UIColor
  _ = UIColor.darkGray as UIColor
  _ = UIColor.gray as UIColor
  _ = UIColor.green as UIColor
  reads(x, \.hash, Int.self)
  _ = UIColor.label as UIColor
  _ = UIColor.lightGray as UIColor
  _ = UIColor.magenta as UIColor
  _ = UIColor.orange as UIColor
  _ = UIColor.purple as UIColor
  _ = UIColor.red as UIColor
  _ = UIColor.systemBackground as UIColor
  _ = UIColor.systemBlue as UIColor
  _ = UIColor.systemGray as UIColor
  _ = UIColor.systemGreen as UIColor
  _ = UIColor.systemIndigo as UIColor
  _ = UIColor.systemOrange as UIColor
  _ = UIColor.systemPink as UIColor
  _ = UIColor.systemPurple as UIColor
  _ = UIColor.systemRed as UIColor
  _ = UIColor.systemTeal as UIColor
  _ = UIColor.systemYellow as UIColor
  _ = UIColor.white as UIColor
  _ = UIColor.yellow as UIColor
  _ =
    x.getRed(
      any(UnsafeMutablePointer<CGFloat>?.self), green: any(UnsafeMutablePointer<CGFloat>?.self),
      blue: any(UnsafeMutablePointer<CGFloat>?.self),
      alpha: any(UnsafeMutablePointer<CGFloat>?.self)) as Bool
  x.getRed(
    any(UnsafeMutablePointer<CGFloat>?.self), green: any(UnsafeMutablePointer<CGFloat>?.self),
    blue: any(UnsafeMutablePointer<CGFloat>?.self), alpha: any(UnsafeMutablePointer<CGFloat>?.self))
  _ = x.isEqual(any(Any?.self)) as Bool
  x.set()
  x.setFill()
  x.setStroke()
  _ = x.withAlphaComponent(any(CGFloat.self)) as UIColor
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.UIControl) {
  _ = x as UIControl
  _ = x as UIView
  isSendable(x)
}

#if swift(>=6)
  @MainActor
#endif
private func useOnMainActor(_ x: inout OnionskinLayers.UIControl) {
  _ = UIControl() as UIControl
  _ = UIControl(coder: any(NSCoder.self))! as UIControl
  _ = UIControl(frame: any(CGRect.self)) as UIControl
  writes(&x.isEnabled, Bool.self)
  writes(&x.isHighlighted, Bool.self)
  writes(&x.isSelected, Bool.self)
  reads(x, \.state, UIControl.State.self)
  x.sendActions(for: any(UIControl.Event.self))
}

@MainActor private func useConformances(_ x: inout OnionskinLayers.UIControl) {
  _ = x as any CALayerDelegate
}

private func use(_ x: inout OnionskinLayers.UIControl.Event) {
  _ = x as UIControl.Event
  _ = UIControl.Event(rawValue: any(UInt.self)) as UIControl.Event
  _ = UIControl.Event.primaryActionTriggered as UIControl.Event
  reads(x, \.rawValue, UInt.self)
  _ = UIControl.Event.touchDown as UIControl.Event
  _ = UIControl.Event.touchUpInside as UIControl.Event
  _ = UIControl.Event.valueChanged as UIControl.Event
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.UIControl.State) {
  _ = x as UIControl.State
  _ = UIControl.State(rawValue: any(UInt.self)) as UIControl.State
  _ = UIControl.State.disabled as UIControl.State
  _ = UIControl.State.focused as UIControl.State
  _ = UIControl.State.highlighted as UIControl.State
  _ = UIControl.State.normal as UIControl.State
  reads(x, \.rawValue, UInt.self)
  _ = UIControl.State.selected as UIControl.State
  isSendable(x)
  _ = x as any Hashable & OptionSet
}

private func use(_ x: inout OnionskinLayers.UIEdgeInsets) {
  _ = x as UIEdgeInsets
  _ =
    UIEdgeInsets(
      top: any(CGFloat.self), left: any(CGFloat.self), bottom: any(CGFloat.self),
      right: any(CGFloat.self)) as UIEdgeInsets
  _ = UIEdgeInsets() as UIEdgeInsets
  writes(&x.bottom, CGFloat.self)
  writes(&x.left, CGFloat.self)
  writes(&x.right, CGFloat.self)
  writes(&x.top, CGFloat.self)
  _ = UIEdgeInsets.zero as UIEdgeInsets
  isSendable(x)
  _ = x as any Hashable
}

private func use(
  _ x: inout OnionskinLayers.UIGraphicsImageRenderer,
  actions: (UIGraphicsImageRendererContext) -> Void
) {
  _ = x as UIGraphicsImageRenderer
  _ = x as NSObject
  _ = UIGraphicsImageRenderer(size: any(CGSize.self)) as UIGraphicsImageRenderer
  _ = x.image(actions: actions) as UIImage
}

private func use(_ x: inout OnionskinLayers.UIGraphicsImageRendererContext) {
  _ = x as UIGraphicsImageRendererContext
  reads(x, \.cgContext, CGContext.self)
  x.fill(any(CGRect.self))
}

private func use(_ x: inout OnionskinLayers.UIImage) {
  _ = x as UIImage
  _ = x as NSObject
  reads(x, \.cgImage, CGImage?.self)
  reads(x, \.scale, CGFloat.self)
  reads(x, \.size, CGSize.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.UIRectCorner) {
  _ = x as UIRectCorner
  _ = UIRectCorner(rawValue: any(UInt.self)) as UIRectCorner
  _ = UIRectCorner.allCorners as UIRectCorner
  _ = UIRectCorner.bottomLeft as UIRectCorner
  _ = UIRectCorner.bottomRight as UIRectCorner
  reads(x, \.rawValue, UInt.self)
  _ = UIRectCorner.topLeft as UIRectCorner
  _ = UIRectCorner.topRight as UIRectCorner
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.UIScreen) {
  _ = x as UIScreen
  isClass(x)
  reads(x, \.bounds, CGRect.self)
  _ = UIScreen.main as UIScreen
  reads(x, \.nativeScale, CGFloat.self)
  reads(x, \.scale, CGFloat.self)
  isSendable(x)
}

private func use(_ x: inout OnionskinLayers.UIView) {
  _ = x as UIView
  _ = x as NSObject
  isSendable(x)
}

#if swift(>=6)
  @MainActor
#endif
private func useOnMainActor(_ x: inout OnionskinLayers.UIView, actionsWithoutAnimation: () -> Void)
{
  _ = UIView() as UIView
  _ = UIView(coder: any(NSCoder.self))! as UIView
  _ = UIView(frame: any(CGRect.self)) as UIView
  writes(&x.accessibilityIdentifier, String?.self)
  writes(&x.accessibilityLabel, String?.self)
  writes(&x.alpha, CGFloat.self)
  writes(&x.autoresizingMask, UIView.AutoresizingMask.self)
  writes(&x.backgroundColor, UIColor?.self)
  writes(&x.bounds, CGRect.self)
  writes(&x.center, CGPoint.self)
  writes(&x.clipsToBounds, Bool.self)
  writes(&x.contentMode, UIView.ContentMode.self)
  writes(&x.frame, CGRect.self)
  reads(x, \.intrinsicContentSize, CGSize.self)
  writes(&x.isAccessibilityElement, Bool.self)
  writes(&x.isHidden, Bool.self)
  writes(&x.isOpaque, Bool.self)
  writes(&x.isUserInteractionEnabled, Bool.self)
  reads(x, \.layer, CALayer.self)
  _ = UIView.layerClass as AnyClass
  writes(&x.mask, UIView?.self)
  reads(x, \.subviews, [UIView].self)
  reads(x, \.superview, UIView?.self)
  writes(&x.tag, Int.self)
  _ = x.tintColor as UIColor
  writes(&x.tintColor, UIColor?.self)
  writes(&x.transform, CGAffineTransform.self)
  writes(&x.translatesAutoresizingMaskIntoConstraints, Bool.self)
  reads(x, \.window, UIWindow?.self)
  _ = x.action(for: any(CALayer.self), forKey: any(String.self))! as any CAAction
  UIView.addKeyframe(
    withRelativeStartTime: any(Double.self), relativeDuration: any(Double.self),
    animations: any((() -> Void).self))
  x.addSubview(any(UIView.self))
  UIView.animate(withDuration: any(TimeInterval.self), animations: any((() -> Void).self))
  UIView.animate(
    withDuration: any(TimeInterval.self), animations: any((() -> Void).self),
    completion: any(((Bool) -> Void)?.self))
  UIView.animate(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    options: any(UIView.AnimationOptions.self), animations: any((() -> Void).self),
    completion: any(((Bool) -> Void)?.self))
  UIView.animate(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    animations: any((() -> Void).self))
  UIView.animate(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    usingSpringWithDamping: any(CGFloat.self), initialSpringVelocity: any(CGFloat.self),
    options: any(UIView.AnimationOptions.self), animations: any((() -> Void).self),
    completion: any(((Bool) -> Void)?.self))
  UIView.animate(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    usingSpringWithDamping: any(CGFloat.self), initialSpringVelocity: any(CGFloat.self),
    animations: any((() -> Void).self))
  UIView.animateKeyframes(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    options: any(UIView.KeyframeAnimationOptions.self), animations: any((() -> Void).self),
    completion: any(((Bool) -> Void)?.self))
  UIView.animateKeyframes(
    withDuration: any(TimeInterval.self), delay: any(TimeInterval.self),
    animations: any((() -> Void).self))
  x.awakeFromNib()
  x.bringSubviewToFront(any(UIView.self))
  _ = x.convert(any(CGPoint.self), from: any(UIView?.self)) as CGPoint
  _ = x.convert(any(CGPoint.self), to: any(UIView?.self)) as CGPoint
  x.didMoveToSuperview()
  x.didMoveToWindow()
  x.draw(any(CGRect.self))
  x.draw(any(CALayer.self), in: any(CGContext.self))
  x.insertSubview(any(UIView.self), aboveSubview: any(UIView.self))
  x.insertSubview(any(UIView.self), at: any(Int.self))
  x.insertSubview(any(UIView.self), belowSubview: any(UIView.self))
  x.invalidateIntrinsicContentSize()
  x.layoutIfNeeded()
  x.layoutSublayers(of: any(CALayer.self))
  x.layoutSubviews()
  UIView.performWithoutAnimation(actionsWithoutAnimation)
  x.removeFromSuperview()
  x.sendSubviewToBack(any(UIView.self))
  x.setNeedsDisplay()
  x.setNeedsLayout()
  _ = x.sizeThatFits(any(CGSize.self)) as CGSize
  x.sizeToFit()
  x.tintColorDidChange()
  x.willMove(toSuperview: any(UIView?.self))
  x.willMove(toWindow: any(UIWindow?.self))
}

@MainActor private func useConformances(_ x: inout OnionskinLayers.UIView) {
  _ = x as any CALayerDelegate
}

private func use(_ x: inout OnionskinLayers.UIView.AnimationOptions) {
  _ = x as UIView.AnimationOptions
  _ = UIView.AnimationOptions(rawValue: any(UInt.self)) as UIView.AnimationOptions
  _ = UIView.AnimationOptions.allowUserInteraction as UIView.AnimationOptions
  _ = UIView.AnimationOptions.autoreverse as UIView.AnimationOptions
  _ = UIView.AnimationOptions.beginFromCurrentState as UIView.AnimationOptions
  _ = UIView.AnimationOptions.curveEaseIn as UIView.AnimationOptions
  _ = UIView.AnimationOptions.curveEaseInOut as UIView.AnimationOptions
  _ = UIView.AnimationOptions.curveEaseOut as UIView.AnimationOptions
  _ = UIView.AnimationOptions.curveLinear as UIView.AnimationOptions
  _ = UIView.AnimationOptions.layoutSubviews as UIView.AnimationOptions
  _ = UIView.AnimationOptions.overrideInheritedCurve as UIView.AnimationOptions
  _ = UIView.AnimationOptions.overrideInheritedDuration as UIView.AnimationOptions
  reads(x, \.rawValue, UInt.self)
  _ = UIView.AnimationOptions.repeat as UIView.AnimationOptions
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.UIView.AutoresizingMask) {
  _ = x as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask(rawValue: any(UInt.self)) as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleBottomMargin as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleHeight as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleLeftMargin as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleRightMargin as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleTopMargin as UIView.AutoresizingMask
  _ = UIView.AutoresizingMask.flexibleWidth as UIView.AutoresizingMask
  reads(x, \.rawValue, UInt.self)
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.UIView.ContentMode) {
  _ = x as UIView.ContentMode
  switch x {
  case .bottom, .bottomLeft, .bottomRight, .center, .left, .redraw, .right, .scaleAspectFill,
    .scaleAspectFit, .scaleToFill, .top, .topLeft, .topRight:
    break
  }
  _ = UIView.ContentMode(rawValue: any(Int.self))! as UIView.ContentMode
  isSendable(x)
  _ = x as any Hashable & RawRepresentable
}

private func use(_ x: inout OnionskinLayers.UIView.KeyframeAnimationOptions) {
  _ = x as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions(rawValue: any(UInt.self)) as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.allowUserInteraction as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.autoreverse as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.beginFromCurrentState as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.calculationModeCubic as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.calculationModeCubicPaced as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.calculationModeDiscrete as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.calculationModeLinear as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.calculationModePaced as UIView.KeyframeAnimationOptions
  _ = UIView.KeyframeAnimationOptions.layoutSubviews as UIView.KeyframeAnimationOptions
  reads(x, \.rawValue, UInt.self)
  _ = UIView.KeyframeAnimationOptions.repeat as UIView.KeyframeAnimationOptions
  isSendable(x)
  _ = x as any OptionSet
}

private func use(_ x: inout OnionskinLayers.UIWindow) {
  _ = x as UIWindow
  _ = x as UIView
  isSendable(x)
}

#if swift(>=6)
  @MainActor
#endif
private func useOnMainActor(_ x: inout OnionskinLayers.UIWindow) {
  _ = UIWindow() as UIWindow
  _ = UIWindow(coder: any(NSCoder.self))! as UIWindow
  _ = UIWindow(frame: any(CGRect.self)) as UIWindow
}

@MainActor private func useConformances(_ x: inout OnionskinLayers.UIWindow) {
  _ = x as any CALayerDelegate
}

private struct ClientCAAction: CAAction {
  func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?) {}
}

private class ClientCAAnimation: CAAnimation {
  override init() { super.init() }
  override var autoreverses: Bool { didSet {} }
  override var beginTime: CFTimeInterval { didSet {} }
  override func copy(with zone: NSZone?) -> Any { any() }
  override var delegate: (any CAAnimationDelegate)? { didSet {} }
  override var duration: CFTimeInterval { didSet {} }
  override var fillMode: CAMediaTimingFillMode { didSet {} }
  override var isRemovedOnCompletion: Bool { didSet {} }
  override var repeatCount: Float { didSet {} }
  override var repeatDuration: CFTimeInterval { didSet {} }
  override func run(forKey event: String, object anObject: Any, arguments dict: [AnyHashable: Any]?)
  {}
  override func setValue(_ value: Any?, forKey key: String) {}
  override var speed: Float { didSet {} }
  override var timeOffset: CFTimeInterval { didSet {} }
  override var timingFunction: CAMediaTimingFunction? { didSet {} }
  override func value(forKey key: String) -> Any? { any() }
}

private final class ClientCAAnimationDelegate: CAAnimationDelegate {
  func animationDidStart(_ anim: CAAnimation) {}
  func animationDidStop(_ anim: CAAnimation, finished flag: Bool) {}
}

private final class MinimalCAAnimationDelegate: CAAnimationDelegate {}

private class ClientCAAnimationGroup: CAAnimationGroup {
  override init() { super.init() }
  override var animations: [CAAnimation]? { didSet {} }
}

private class ClientCABasicAnimation: CABasicAnimation {
  override init() { super.init() }
  override var byValue: Any? { didSet {} }
  override var fromValue: Any? { didSet {} }
  override var toValue: Any? { didSet {} }
}

private class ClientCAEmitterCell: CAEmitterCell {
  override init() { super.init() }
  override var alphaRange: Float { didSet {} }
  override var alphaSpeed: Float { didSet {} }
  override var birthRate: Float { didSet {} }
  override var blueRange: Float { didSet {} }
  override var blueSpeed: Float { didSet {} }
  override var color: CGColor? { didSet {} }
  override var contents: Any? { didSet {} }
  override var contentsScale: CGFloat { didSet {} }
  override var emissionLatitude: CGFloat { didSet {} }
  override var emissionLongitude: CGFloat { didSet {} }
  override var emissionRange: CGFloat { didSet {} }
  override var emitterCells: [CAEmitterCell]? { didSet {} }
  override var greenRange: Float { didSet {} }
  override var greenSpeed: Float { didSet {} }
  override var isEnabled: Bool { didSet {} }
  override var lifetime: Float { didSet {} }
  override var lifetimeRange: Float { didSet {} }
  override var name: String? { didSet {} }
  override var redRange: Float { didSet {} }
  override var redSpeed: Float { didSet {} }
  override var scale: CGFloat { didSet {} }
  override var scaleRange: CGFloat { didSet {} }
  override var scaleSpeed: CGFloat { didSet {} }
  override var spin: CGFloat { didSet {} }
  override var spinRange: CGFloat { didSet {} }
  override var velocity: CGFloat { didSet {} }
  override var velocityRange: CGFloat { didSet {} }
  override var xAcceleration: CGFloat { didSet {} }
  override var yAcceleration: CGFloat { didSet {} }
  override var zAcceleration: CGFloat { didSet {} }
}

private class ClientCAEmitterLayer: CAEmitterLayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override var birthRate: Float { didSet {} }
  override var emitterCells: [CAEmitterCell]? { didSet {} }
  override var emitterMode: CAEmitterLayerEmitterMode { didSet {} }
  override var emitterPosition: CGPoint { didSet {} }
  override var emitterShape: CAEmitterLayerEmitterShape { didSet {} }
  override var emitterSize: CGSize { didSet {} }
  override var lifetime: Float { didSet {} }
  override func presentation() -> CAEmitterLayer? { any() }
  override var renderMode: CAEmitterLayerRenderMode { didSet {} }
  override var scale: Float { didSet {} }
  override var seed: UInt32 { didSet {} }
  override var spin: Float { didSet {} }
  override var velocity: Float { didSet {} }
}

private class ClientCAGradientLayer: CAGradientLayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override var colors: [Any]? { didSet {} }
  override var endPoint: CGPoint { didSet {} }
  override var locations: [NSNumber]? { didSet {} }
  override func presentation() -> CAGradientLayer? { any() }
  override var startPoint: CGPoint { didSet {} }
  override var type: CAGradientLayerType { didSet {} }
}

private class ClientCAKeyframeAnimation: CAKeyframeAnimation {
  override init() { super.init() }
  override var biasValues: [NSNumber]? { didSet {} }
  override var calculationMode: CAAnimationCalculationMode { didSet {} }
  override var continuityValues: [NSNumber]? { didSet {} }
  override var keyTimes: [NSNumber]? { didSet {} }
  override var path: CGPath? { didSet {} }
  override var rotationMode: CAAnimationRotationMode? { didSet {} }
  override var tensionValues: [NSNumber]? { didSet {} }
  override var timingFunctions: [CAMediaTimingFunction]? { didSet {} }
  override var values: [Any]? { didSet {} }
}

private class ClientCALayer: CALayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override func action(forKey event: String) -> (any CAAction)? { any() }
  override var actions: [String: any CAAction]? { didSet {} }
  override func add(_ anim: CAAnimation, forKey key: String?) {}
  override func addSublayer(_ layer: CALayer) {}
  override func affineTransform() -> CGAffineTransform { any() }
  override var allowsEdgeAntialiasing: Bool { didSet {} }
  override var allowsGroupOpacity: Bool { didSet {} }
  override var anchorPoint: CGPoint { didSet {} }
  override var anchorPointZ: CGFloat { didSet {} }
  override func animation(forKey key: String) -> CAAnimation? { any() }
  override func animationKeys() -> [String]? { any() }
  override var autoreverses: Bool { didSet {} }
  override var backgroundColor: CGColor? { didSet {} }
  override var backgroundFilters: [Any]? { didSet {} }
  override var beginTime: CFTimeInterval { didSet {} }
  override var borderColor: CGColor? { didSet {} }
  override var borderWidth: CGFloat { didSet {} }
  override var bounds: CGRect { didSet {} }
  override var compositingFilter: Any? { didSet {} }
  override var contents: Any? { didSet {} }
  override var contentsScale: CGFloat { didSet {} }
  override var cornerCurve: CALayerCornerCurve { didSet {} }
  override var cornerRadius: CGFloat { didSet {} }
  override class func defaultAction(forKey event: String) -> (any CAAction)? { any() }
  override weak var delegate: (any CALayerDelegate)? { didSet {} }
  override func display() {}
  override func displayIfNeeded() {}
  override func draw(in ctx: CGContext) {}
  override var drawsAsynchronously: Bool { didSet {} }
  override var duration: CFTimeInterval { didSet {} }
  override var fillMode: CAMediaTimingFillMode { didSet {} }
  override var filters: [Any]? { didSet {} }
  override var frame: CGRect { didSet {} }
  override func insertSublayer(_ layer: CALayer, above sibling: CALayer?) {}
  override func insertSublayer(_ layer: CALayer, at index: UInt32) {}
  override func insertSublayer(_ layer: CALayer, below sibling: CALayer?) {}
  override var isDoubleSided: Bool { didSet {} }
  override var isGeometryFlipped: Bool { didSet {} }
  override var isHidden: Bool { didSet {} }
  override var isOpaque: Bool { didSet {} }
  override func layoutIfNeeded() {}
  override func layoutSublayers() {}
  override var mask: CALayer? { didSet {} }
  override var maskedCorners: CACornerMask { didSet {} }
  override var masksToBounds: Bool { didSet {} }
  override func model() -> CALayer { any() }
  override var name: String? { didSet {} }
  override var needsDisplayOnBoundsChange: Bool { didSet {} }
  override func needsLayout() -> Bool { any() }
  override var opacity: Float { didSet {} }
  override var position: CGPoint { didSet {} }
  override func presentation() -> CALayer? { any() }
  override var rasterizationScale: CGFloat { didSet {} }
  override func removeAllAnimations() {}
  override func removeAnimation(forKey key: String) {}
  override func removeFromSuperlayer() {}
  override var repeatCount: Float { didSet {} }
  override var repeatDuration: CFTimeInterval { didSet {} }
  override func replaceSublayer(_ oldLayer: CALayer, with newLayer: CALayer) {}
  override func setAffineTransform(_ m: CGAffineTransform) {}
  override func setNeedsDisplay() {}
  override func setNeedsLayout() {}
  override func setValue(_ value: Any?, forKey key: String) {}
  override func setValue(_ value: Any?, forKeyPath keyPath: String) {}
  override var shadowColor: CGColor? { didSet {} }
  override var shadowOffset: CGSize { didSet {} }
  override var shadowOpacity: Float { didSet {} }
  override var shadowPath: CGPath? { didSet {} }
  override var shadowRadius: CGFloat { didSet {} }
  override var shouldRasterize: Bool { didSet {} }
  override var speed: Float { didSet {} }
  override var style: [AnyHashable: Any]? { didSet {} }
  override var sublayerTransform: CATransform3D { didSet {} }
  override var sublayers: [CALayer]? { didSet {} }
  override var superlayer: CALayer? { any() }
  override var timeOffset: CFTimeInterval { didSet {} }
  override var transform: CATransform3D { didSet {} }
  override func value(forKey key: String) -> Any? { any() }
  override func value(forKeyPath keyPath: String) -> Any? { any() }
  override var zPosition: CGFloat { didSet {} }
}

private final class ClientCALayerDelegate: CALayerDelegate {
  func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { any() }
  func draw(_ layer: CALayer, in ctx: CGContext) {}
  func layoutSublayers(of layer: CALayer) {}
}

private final class MinimalCALayerDelegate: CALayerDelegate {}

private final class ClientCAMediaTiming: CAMediaTiming {
  var autoreverses: Bool = any()
  var beginTime: CFTimeInterval = any()
  var duration: CFTimeInterval = any()
  var fillMode: CAMediaTimingFillMode = any()
  var repeatCount: Float = any()
  var repeatDuration: CFTimeInterval = any()
  var speed: Float = any()
  var timeOffset: CFTimeInterval = any()
}

private class ClientCAPropertyAnimation: CAPropertyAnimation {
  override init() { super.init() }
  override var isAdditive: Bool { didSet {} }
  override var isCumulative: Bool { didSet {} }
  override var keyPath: String? { didSet {} }
}

private class ClientCAReplicatorLayer: CAReplicatorLayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override var instanceAlphaOffset: Float { didSet {} }
  override var instanceBlueOffset: Float { didSet {} }
  override var instanceColor: CGColor? { didSet {} }
  override var instanceCount: Int { didSet {} }
  override var instanceDelay: CFTimeInterval { didSet {} }
  override var instanceGreenOffset: Float { didSet {} }
  override var instanceRedOffset: Float { didSet {} }
  override var instanceTransform: CATransform3D { didSet {} }
  override func presentation() -> CAReplicatorLayer? { any() }
  override var preservesDepth: Bool { didSet {} }
}

private class ClientCAShapeLayer: CAShapeLayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override var fillColor: CGColor? { didSet {} }
  override var fillRule: CAShapeLayerFillRule { didSet {} }
  override var lineCap: CAShapeLayerLineCap { didSet {} }
  override var lineDashPattern: [NSNumber]? { didSet {} }
  override var lineDashPhase: CGFloat { didSet {} }
  override var lineJoin: CAShapeLayerLineJoin { didSet {} }
  override var lineWidth: CGFloat { didSet {} }
  override var miterLimit: CGFloat { didSet {} }
  override var path: CGPath? { didSet {} }
  override func presentation() -> CAShapeLayer? { any() }
  override var strokeColor: CGColor? { didSet {} }
  override var strokeEnd: CGFloat { didSet {} }
  override var strokeStart: CGFloat { didSet {} }
}

private class ClientCASpringAnimation: CASpringAnimation {
  override init() { super.init() }
  override var allowsOverdamping: Bool { didSet {} }
  override var damping: CGFloat { didSet {} }
  override var initialVelocity: CGFloat { didSet {} }
  override var mass: CGFloat { didSet {} }
  override var settlingDuration: CFTimeInterval { any() }
  override var stiffness: CGFloat { didSet {} }
}

private class ClientCATextLayer: CATextLayer {
  override init() { super.init() }
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(layer: Any) { super.init(layer: layer) }
  override var alignmentMode: CATextLayerAlignmentMode { didSet {} }
  override var font: Any? { didSet {} }
  override var fontSize: CGFloat { didSet {} }
  override var foregroundColor: CGColor? { didSet {} }
  override var isWrapped: Bool { didSet {} }
  override func presentation() -> CATextLayer? { any() }
  override var string: Any? { didSet {} }
}

private class ClientCATransaction: CATransaction {
  override class func animationDuration() -> CFTimeInterval { any() }
  override class func animationTimingFunction() -> CAMediaTimingFunction? { any() }
  override class func begin() {}
  override class func commit() {}
  override class func disableActions() -> Bool { any() }
  override class func flush() {}
  override class func lock() {}
  override class func setAnimationDuration(_ duration: CFTimeInterval) {}
  override class func setAnimationTimingFunction(_ function: CAMediaTimingFunction?) {}
  override class func setCompletionBlock(_ block: (() -> Void)?) {}
  override class func setDisableActions(_ flag: Bool) {}
  override class func setValue(_ value: Any?, forKey key: String) {}
  override class func unlock() {}
}

private class ClientUIBezierPath: UIBezierPath {
  override init() { super.init() }
  override func addArc(
    withCenter center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat,
    clockwise: Bool
  ) {}
  override func addClip() {}
  override func addCurve(to endPoint: CGPoint, controlPoint1: CGPoint, controlPoint2: CGPoint) {}
  override func addLine(to point: CGPoint) {}
  override func addQuadCurve(to endPoint: CGPoint, controlPoint: CGPoint) {}
  override func append(_ bezierPath: UIBezierPath) {}
  override func apply(_ transform: CGAffineTransform) {}
  override var bounds: CGRect { any() }
  override var cgPath: CGPath { didSet {} }
  override func close() {}
  override func copy(with zone: NSZone?) -> Any { any() }
  override var currentPoint: CGPoint { any() }
  override func fill() {}
  override var isEmpty: Bool { any() }
  override var lineCapStyle: CGLineCap { didSet {} }
  override var lineJoinStyle: CGLineJoin { didSet {} }
  override var lineWidth: CGFloat { didSet {} }
  override var miterLimit: CGFloat { didSet {} }
  override func move(to point: CGPoint) {}
  override func removeAllPoints() {}
  override func reversing() -> UIBezierPath { any() }
  override func setLineDash(_ pattern: UnsafePointer<CGFloat>?, count: Int, phase: CGFloat) {}
  override func stroke() {}
  override var usesEvenOddFillRule: Bool { didSet {} }
}

private class ClientUIButton: UIButton {
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(frame: CGRect) { super.init(frame: frame) }
  override var contentEdgeInsets: UIEdgeInsets { didSet {} }
  override var currentTitle: String? { any() }
  override func image(for state: UIControl.State) -> UIImage? { any() }
  override func setImage(_ image: UIImage?, for state: UIControl.State) {}
  override func setTitle(_ title: String?, for state: UIControl.State) {}
  override func setTitleColor(_ color: UIColor?, for state: UIControl.State) {}
  override func title(for state: UIControl.State) -> String? { any() }
  override func titleColor(for state: UIControl.State) -> UIColor? { any() }
}

private class ClientUIColor: UIColor, @unchecked Sendable {
  override init(cgColor: CGColor) { super.init(cgColor: cgColor) }
  override func getRed(
    _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
    blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
  ) -> Bool { any() }
  override var hash: Int { any() }
  override func isEqual(_ object: Any?) -> Bool { any() }
  override func set() {}
  override func setFill() {}
  override func setStroke() {}
  override func withAlphaComponent(_ alpha: CGFloat) -> UIColor { any() }
}

private class ClientUIControl: UIControl {
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(frame: CGRect) { super.init(frame: frame) }
  override var isEnabled: Bool { didSet {} }
  override var isHighlighted: Bool { didSet {} }
  override var isSelected: Bool { didSet {} }
  override func sendActions(for controlEvents: UIControl.Event) {}
  override var state: UIControl.State { any() }
}

private class ClientUIView: UIView {
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(frame: CGRect) { super.init(frame: frame) }
  override var accessibilityIdentifier: String? { didSet {} }
  override var accessibilityLabel: String? { didSet {} }
  override func action(for layer: CALayer, forKey event: String) -> (any CAAction)? { any() }
  override func addSubview(_ view: UIView) {}
  override var alpha: CGFloat { didSet {} }
  override var autoresizingMask: UIView.AutoresizingMask { didSet {} }
  override func awakeFromNib() {}
  override var backgroundColor: UIColor? { didSet {} }
  override var bounds: CGRect { didSet {} }
  override func bringSubviewToFront(_ view: UIView) {}
  override var center: CGPoint { didSet {} }
  override var clipsToBounds: Bool { didSet {} }
  override var contentMode: UIView.ContentMode { didSet {} }
  override func convert(_ point: CGPoint, from view: UIView?) -> CGPoint { any() }
  override func convert(_ point: CGPoint, to view: UIView?) -> CGPoint { any() }
  override func didMoveToSuperview() {}
  override func didMoveToWindow() {}
  override func draw(_ rect: CGRect) {}
  override func draw(_ layer: CALayer, in ctx: CGContext) {}
  override var frame: CGRect { didSet {} }
  override func insertSubview(_ view: UIView, aboveSubview sibling: UIView) {}
  override func insertSubview(_ view: UIView, at index: Int) {}
  override func insertSubview(_ view: UIView, belowSubview sibling: UIView) {}
  override var intrinsicContentSize: CGSize { any() }
  override func invalidateIntrinsicContentSize() {}
  override var isAccessibilityElement: Bool { didSet {} }
  override var isHidden: Bool { didSet {} }
  override var isOpaque: Bool { didSet {} }
  override var isUserInteractionEnabled: Bool { didSet {} }
  override class var layerClass: AnyClass { any() }
  override func layoutIfNeeded() {}
  override func layoutSublayers(of layer: CALayer) {}
  override func layoutSubviews() {}
  override var mask: UIView? { didSet {} }
  override func removeFromSuperview() {}
  override func sendSubviewToBack(_ view: UIView) {}
  override func setNeedsDisplay() {}
  override func setNeedsLayout() {}
  override func sizeThatFits(_ size: CGSize) -> CGSize { any() }
  override func sizeToFit() {}
  override var tag: Int { didSet {} }
  override var tintColor: UIColor! { didSet {} }
  override func tintColorDidChange() {}
  override var transform: CGAffineTransform { didSet {} }
  override var translatesAutoresizingMaskIntoConstraints: Bool { didSet {} }
  override func willMove(toSuperview newSuperview: UIView?) {}
  override func willMove(toWindow newWindow: UIWindow?) {}
  override var window: UIWindow? { any() }
}

private class ClientUIWindow: UIWindow {
  required init?(coder: NSCoder) { super.init(coder: coder) }
  override init(frame: CGRect) { super.init(frame: frame) }
}
