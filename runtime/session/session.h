// A VM with the library and the primitives in it, as the commands use one. Each call runs its work
// in a fresh main process, reports any failure on standard error, and comes back when that process
// ends. Other processes carry on during the next call.
#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "compiler/compiler.h"
#include "probes/support/exit_status.h"
#include "vm/base/clock.h"
#include "vm/bytecode/library_contract.h"
#include "vm/heap/heap.h"
#include "vm/jit/options.h"

namespace spyglass {

class Vm;
enum class Stop : std::uint8_t;
struct Process;

/// What to load of a project. With nothing chosen, it is the default or the tests.
struct ProjectChoice {
    std::vector<std::string> groups;
    std::string baseline;

    [[nodiscard]] std::vector<std::string> asOptions() const;
};

struct SessionOptions {
    HeapOptions heap;
    TimeOptions time;
    JitOptions jit;
    ProjectChoice project;
    std::vector<std::string> arguments;  ///< What `Smalltalk arguments` answers.

    /// Whether the flight recorder is on from the start.
    bool recordsFlight = false;

    /// Takes the reports of deadlocks and interruptions, in the place of standard error.
    std::function<void(std::string_view)> reporter;

    /// Whether a deadlocked main process runs its ensure: blocks, for a VM that is to go on.
    bool unwindsDeadlocks = false;
};

struct Outcome {
    enum class Kind : std::uint8_t {
        Finished,
        Failed,  ///< An unhandled error, a deadlock, or source that could not be read.
        Interrupted,
        Exited  ///< By `Smalltalk exit:`, or because standard output can take no more.
    };

    Kind kind = Kind::Finished;
    int status = 0;  ///< What the program should exit with, if it ends here.

    [[nodiscard]] bool finished() const { return kind == Kind::Finished; }
};

class Session {
public:
    explicit Session(const SessionOptions& options);
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session();

    /// Runs a script, or loads a package file or a folder.
    Outcome load(const std::filesystem::path& path);

    /// As `Smalltalk load:` does: a script too takes effect in one step, or not at all.
    Outcome reload(const std::filesystem::path& path);

    /// Loads several packages as one, so that their order does not matter. Scripts run after. A
    /// project among them is loaded in its turn, by that message to the library's ProjectCommand.
    Outcome loadTogether(std::span<const std::string> paths,
                         LibraryName forProject = "load:groups:baseline:");

    /// Sends ProjectCommand a folder, and the groups and the baseline that are chosen.
    Outcome sendAbout(const std::filesystem::path& project, LibraryName selector);

    void choose(ProjectChoice project) { project_ = std::move(project); }

    Outcome evaluate(const SourcePointer& source);
    Outcome evaluate(const SourceUnit& script);

    /// Sends a message to a global of the library, with Strings as the arguments.
    Outcome send(LibraryName global, LibraryName selector,
                 std::span<const std::string> arguments = {});

    /// Any call has two halves: making a suspended process that sends a message, and running it.
    Process& makeMain(LibraryName selector, std::span<const Value> receiverAndArguments);
    Outcome runMain(Process& main);

    /// Prints the printString of what the last call answered, on a line.
    Outcome printAnswer();

    /// What the last call answered. It is good until the next call.
    [[nodiscard]] Value answer() const;

    /// Runs the processes for a front that waits: until it is woken, or there is something to read.
    /// It may be called between calls, or by the Front during one.
    std::pair<Stop, Outcome> runBeside(std::optional<int> input);

    /// A debugger's, which is called during a call: after wake(), for Ctrl-C and for a deadlock.
    /// The call goes on, unless it answers an exit status.
    using Front = std::function<std::optional<int>(Stop)>;
    void setFront(Front front) { front_ = std::move(front); }
    [[nodiscard]] bool hasFront() const { return front_ != nullptr; }

    /// For the VM's thread.
    void wake();

    /// Stops the main process and shows its stack. Safe from a signal handler.
    void interrupt();

    /// Drops an interrupt that no call has served, which would otherwise stop the next.
    void forgetInterrupt() { isInterruptDue_ = false; }

    /// Ends the program in good order, or at once if it is asked twice. Safe from a signal handler.
    void shutDown(int signal);

    [[nodiscard]] Vm& vm() { return *vm_; }

private:
    enum class ScriptRole : bool { Main, Loaded };

    template <typename Read>
    Outcome readAndRun(const Read& read, ScriptRole role = ScriptRole::Main);
    Outcome loadPackages(std::span<const std::string> paths);
    Outcome runMessage(LibraryName selector, std::span<const Value> receiverAndArguments);
    Stop run();
    Stop runWithFront();
    Outcome conclude(Outcome outcome);
    void report(std::string_view text);
    void reportDeadlock();
    void reportInterruption(const Process& process);
    void stopByUser(Process& main, bool isRepeated);

    std::unique_ptr<Vm> vm_;
    std::function<void(std::string_view)> reporter_;
    Front front_;
    bool unwindsDeadlocks_;
    ProjectChoice project_;
    std::atomic<bool> isInterruptDue_ = false;
    std::atomic<int> signal_ = 0;
    std::atomic<int> signalCount_ = 0;
};

}  // namespace spyglass
