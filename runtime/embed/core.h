// What stands behind a Machine. A call from the host takes one of two ways into the guest: from
// outside it starts a main process, and from inside a host function it suspends that function's
// fiber. Both make the same request, and get the same outcome from the library's HostCall.
#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <thread>

#include "compiler/readers/source_path.h"
#include "runtime/embed/include/spyglass.h"
#include "runtime/session/session.h"
#include "vm/vm.h"

namespace spyglass::inline v1::detail {

class Core : public std::enable_shared_from_this<Core> {
public:
    using Function = std::function<Argument(std::span<const Handle>)>;

    /// Every use of a Core is inside one of these, which turns misuse into an Error.
    class Visit {
    public:
        explicit Visit(std::shared_ptr<Core> core);
        explicit Visit(const Handle& handle);
        Visit(const Visit&) = delete;
        Visit& operator=(const Visit&) = delete;
        ~Visit();

        Core* operator->() const { return core_; }
        Core& operator*() const { return *core_; }

    private:
        Core* core_;

        /// Set only in the outermost visit. One on a suspended fiber would keep its VM for ever.
        std::shared_ptr<Core> owner_;
    };

    explicit Core(const Options& options);

    [[noreturn]] static void fail(Error::Kind kind, const std::string& message);

    [[nodiscard]] Vm& vm() { return session_.vm(); }

    /// As vm(), for a use that may allocate.
    Vm& livingVm();

    Handle hold(Value value);

    /// It is good until guest code runs, or make() is called.
    Value valueOf(const Handle& handle) const;

    Handle make(const Argument& argument);
    Handle libraryGlobal(LibraryName name);

    Handle send(const Handle& receiver, std::string_view selector,
                std::span<const Argument> arguments);

    /// Inside a host function, the compiler gives way to other processes.
    LoadedSource compile(const std::function<LoadedSource(YieldHook)>& read);

    void define(std::string_view className, std::string_view selector, std::size_t parameterCount,
                Function function);

    void interrupt() { session_.interrupt(); }

private:
    Handle runAsMain(Value request);
    Handle runInCaller(Fiber& fiber, Value request);
    Handle answerOf(Value outcome, Error::Kind failure, bool canBeForwarded);
    [[noreturn]] void failFor(const Outcome& outcome, const Handle& process);
    void endEveryProcess();
    void collectIfDue();
    Class& userClass(std::string_view name);
    Value callHost(const Function& function, std::size_t parameterCount, Value arguments);

    std::atomic<std::thread::id> visitor_;
    std::string report_;  ///< Of the last deadlock or interruption.
    std::size_t bytesAtLastCollection_ = 0;
    std::map<std::string, std::size_t> functionIndices_;  ///< By `Class>>selector`.

    Session session_;
};

}  // namespace spyglass::inline v1::detail
