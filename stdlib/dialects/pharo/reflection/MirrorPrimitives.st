Object subclass: MirrorPrimitives [
    "Looks into an object without sending it anything, for proxies and tools.

     (MirrorPrimitives classOf: 3) >>> SmallInteger"

    MirrorPrimitives class >> classOf: anObject [ <primitive: 111> ^self primitiveFailed ]
    MirrorPrimitives class >> check: anObject identicalTo: another [ <primitive: 110> ^self primitiveFailed ]
    MirrorPrimitives class >> identityHashOf: anObject [ <primitive: 75> ^self primitiveFailed ]
    MirrorPrimitives class >> indexableSizeOf: anObject [ <primitive: 62> ^0 ]
    MirrorPrimitives class >> fixedSizeOf: anObject [ ^(self classOf: anObject) instSize ]
    MirrorPrimitives class >> fixedFieldOf: anObject at: index [ <primitive: 173> ^self primitiveFailed ]
    MirrorPrimitives class >> fixedFieldOf: anObject at: index put: value [ <primitive: 174> ^self primitiveFailed ]
    MirrorPrimitives class >> indexableFieldOf: anObject at: index [ <primitive: 60> ^self primitiveFailed ]
    MirrorPrimitives class >> indexableFieldOf: anObject at: index put: value [ <primitive: 61> ^self primitiveFailed ]
    MirrorPrimitives class >> isObjectReadOnly: anObject [ <primitive: 163> ^self primitiveFailed ]
    MirrorPrimitives class >> makeObject: anObject readOnly: aBoolean [ <primitive: 164> ^self primitiveFailed ]
]
