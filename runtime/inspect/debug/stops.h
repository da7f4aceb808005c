// Decides where processes stop: at breakpoints, and at the ends of steps. What happens then is up
// to the library's Debugger, which is sent an Array: whether a step has ended, whether a call has
// just returned, what that answered, and the numbers of the breakpoints.
#pragma once

#include <map>
#include <optional>
#include <string>

#include "runtime/inspect/debug/watch.h"

namespace spyglass::debug {

struct Breakpoint {
    std::int64_t number = 0;
    std::string place;  ///< A full path, or with no line, a pattern of methods.
    std::uint32_t line = 0;
};

/// Not in an `<atomic>` method, nor in a shell's task, nor in anything else of a debugger's own.
bool canStop(Vm& vm, Activation call);

/// An extension of the Vm.
class Stops final : public WatchClient {
public:
    /// Every step also ends as soon as its call has returned to code that it would stop in.
    enum class Step : std::uint8_t {
        Into,         ///< At any statement of the program's.
        IntoLibrary,  ///< At any statement.
        Over,         ///< At the next statement of the call.
        Through,      ///< At that, or in a block that was written in its method.
        Out
    };

    explicit Stops(Vm& vm) : vm_(vm), watch_(vm.extension<Watch>()) {}
    ~Stops() override = default;

    /// With a pid, they hold for that process alone.
    void setBreakpoints(std::vector<Breakpoint> breakpoints, std::optional<Pid> only);

    /// For the current process, from that call. With no call, it is for whichever process first
    /// comes to a statement of the program's.
    void beginStep(Step kind, Activation from);
    void cancelStep(Pid pid);

private:
    struct Stepper {
        Step kind;
        std::size_t offset = 0;
        std::size_t methodSerial = 0;
        Root answer;
    };

    void choose(Code& code, const AddPoint& add) override;
    Value reach(Activation call, std::size_t tag) override;
    [[nodiscard]] std::multimap<std::size_t, std::int64_t> breakpointsIn(Code& code) const;
    bool endsStep(Stepper& step, Activation call, bool isStatement);
    void update() { watch_.set(*this, !breakpoints_.empty() || !steps_.empty()); }

    Vm& vm_;
    Watch& watch_;
    std::vector<Breakpoint> breakpoints_;
    std::optional<Pid> only_;
    std::map<Pid, Stepper> steps_;
};

}  // namespace spyglass::debug
