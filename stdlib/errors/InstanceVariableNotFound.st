Error subclass: InstanceVariableNotFound [
    "Reflection named an instance variable that the class does not have."
    | instVarName |

    InstanceVariableNotFound class >> signalFor: name in: aClass [
        <hidden>
        ^self new
            instVarName: name;
            signal: aClass name asString , ' has no instance variable named ' , name asString
    ]

    instVarName [ ^instVarName ]

    instVarName: name [ instVarName := name ]
]
