Error subclass: AssertionFailure [
    "The condition given to Object>>assert: was false. In a TestCase, see TestFailure.

     ([3 assert: 1 > 2] on: AssertionFailure do: [:it | it messageText]) >>> 'Assertion failed'"
]
