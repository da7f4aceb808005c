// All that C++ assumes about the class library, beyond the kernel classes in class_index.h. The
// build checks it against stdlib/, and C++ that names anything else there does not compile.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

namespace spyglass {

/// A class, or a global that stands for its instance. Each list has a space between its names.
struct LibraryAssumption {
    std::string_view name;
    std::string_view variables;  ///< In order, inherited ones first. After `...` any may follow.
    std::string_view selectors;
    std::string_view classSelectors;
};

// clang-format off
inline constexpr auto kLibraryContract = std::to_array<LibraryAssumption>({
    {"Association", "key value ...", "value"},
    {"AttachedShell", "...", "", "adapt: apropos: back: begin: complete: debug: document: evaluate: implementors: "
                                 "inspect: into: load: more: screen: senders: serve time:"},
    {"Behavior", "...", "basicNew new"},
    {"BlockClosure", "...", "", "cannotReturn: return:toFarHome:"},
    {"Collection", "..."},
    {"CompiledMethod", "methodClass selector definition ..."},
    {"Debugger", "...", "", "awaitStart reached: unwatched:"},
    {"Exception", "messageText tag signaler activeHandler resumption signalerContext handlersAtSignal "
                  "processAtSignal ...", "signalFrom:", "signal:"},
    {"Fiber", "...", "", "run:"},
    {"ForwardedError", "...", "", "forward:"},
    {"Fraction", "numerator denominator"},
    {"GlobalCell", "", "initializeFrom:"},
    {"HashedCollection", "tally array vacatedSlots slotsLeft slotObserver ...", "scanFor:"},
    {"HostCall", "...", "", "elementsOf: outcomeOf: outcomeOfEnded:"},
    {"HostError", "..."},
    {"InvalidArgument", "..."},
    {"IsolatePost", "...", "", "serve"},
    {"Message", "selector arguments lookupClass ..."},
    {"Module", "...", "", "fail:"},
    {"Mutex", "gate owner ...", "waitInQueue:"},
    {"NativeBatches", "...", "", "run:"},
    {"NativeJob", "...", "", "run:"},
    {"NatsSurvey", "...", "", "begin: end"},
    {"Object", "", "= hash unwindTo:answering:"},
    {"OrderedCollection", "array firstIndex lastIndex ..."},
    {"Point", "x y ..."},
    {"PositionableStream", "collection position ..."},
    {"Process", "firstWaiter tableIndex name pid ties outcome locals route ...",
     "announceEndAnswering: beginTermination heapExhausted serveInterrupts stackOverflowed",
     "mourn:"},
    {"ProcessCall", "...", "sendTo:timeout:"},
    {"Profile", "..."},
    {"ProgramEnd", "...", "", "abandon finish"},
    {"Promise", "state outcome settled dependents process ..."},
    {"ProtoObject", "", "attemptToAssign:withIndex: doesNotUnderstand: initialize "
                        "mustBeBoolean undefinedVariableRead: undefinedVariableWrite:value:"},
    {"Project", "...", "", "load:"},
    {"ProjectCommand", "...", "", "foldersToBundle:groups:baseline: load:groups:baseline: "
                                  "pin:groups:baseline: test:groups:baseline: update:groups:baseline:"},
    {"RemoteProcess", "..."},
    {"RemovedVariables", "...", "", "keep:"},
    {"ScaledDecimal", "numerator denominator scale"},
    {"Semaphore", "firstWaiter excessSignals ...", "critical: lock"},
    {"ServiceOperation", "service selector name ..."},
    {"ServiceRequest", "operation ...", "awaitWithin:"},
    {"ShellProcess", "...", "", "print: run:"},
    {"ShellSession", "...", "close"},
    {"Shutdown", "...", "", "onSignal:"},
    {"Smalltalk", "...", "initializeLoaded: printAnswer: runSteps:"},
    {"SourceDefinition", "", "install"},
    {"SourceLoad", "...", "", "run:"},
    {"TestCommand", "...", "", "noteLibraries noteOmitted:absent:tests:problem: "
                               "runMatching:junitFile:timeLimit:"},
    {"TooManyFibers", "..."},
    {"TraceSubscription", "..."},
    {"UncopiedValue", "complaint"},
    {"ValueTally", "..."},
    {"WeakArray", ""},
});
// clang-format on

/// Takes the first name off a list.
constexpr std::string_view takeName(std::string_view& list) {
    const std::string_view first = list.substr(0, list.find(' '));
    list.remove_prefix(std::min(list.size(), first.size() + 1));
    return first;
}

/// A name's place in a list, from 0, or else -1.
consteval int placeInList(std::string_view list, std::string_view name) {
    for (int place = 0; !list.empty(); ++place) {
        if (takeName(list) == name) return place;
    }
    return -1;
}

/// Not constexpr, so a call in a constant expression is a compile error that shows this name.
void addThisNameToTheLibraryContract();

/// The slot of an instance variable.
consteval unsigned librarySlot(std::string_view className, std::string_view variable) {
    for (const LibraryAssumption& row : kLibraryContract) {
        const int place = row.name == className ? placeInList(row.variables, variable) : -1;
        if (place >= 0) return static_cast<unsigned>(place);
    }
    addThisNameToTheLibraryContract();
    return 0;
}

/// A class, a global or a selector.
struct LibraryName : std::string_view {
    consteval LibraryName(const char* name) : std::string_view(name) {
        for (const LibraryAssumption& row : kLibraryContract) {
            if (row.name == name || placeInList(row.selectors, name) >= 0 ||
                placeInList(row.classSelectors, name) >= 0)
                return;
        }
        addThisNameToTheLibraryContract();
    }
};

}  // namespace spyglass
