#include "runtime/cli/signals.h"

#include <fcntl.h>

#include <atomic>

#include "runtime/cli/interruptions.h"
#include "runtime/io/reaper.h"

namespace spyglass {
namespace {

/// How long a program that has been told twice to end may take to write its files.
constexpr unsigned kSecondsOfGrace = 3;

// A signal belongs to the whole program, so its handler can find these in no other way.
// NOLINTBEGIN(*-avoid-non-const-global-variables)
std::atomic<Session*> signalledSession = nullptr;
std::atomic<int> endingSignal = 0;
std::atomic<int> graceLeft = -1;  ///< Negative until the second signal.
// NOLINTEND(*-avoid-non-const-global-variables)

enum class Streams : bool { HungUp, Full };

/// Sends standard output or error to /dev/null, so that the program gets as far as its files.
void giveUpOn(Streams which) {
    const int error = errno;
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO}) {
        const bool isLost =
            which == Streams::HungUp ? io::isReady(stream, 0) : !io::isReady(stream, POLLOUT);
        const int nowhere = isLost ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
        if (nowhere < 0) continue;
        dup2(nowhere, stream);
        close(nowhere);
    }
    errno = error;
}

void hurry(int /*signal*/) {
    if (graceLeft-- == 0) _exit(kExitSignalBase + endingSignal);
    giveUpOn(Streams::Full);
    alarm(1);
}

void setHandler(int signal, void (*handler)(int), struct sigaction* before = nullptr) {
    struct sigaction action{};
    action.sa_handler = handler;
    sigaction(signal, &action, before);
}

void shutDown(int signal) {
    signalledSession.load()->shutDown(signal);
    if (endingSignal.exchange(signal) == 0 || graceLeft >= 0) return;
    graceLeft = kSecondsOfGrace;
    setHandler(SIGALRM, hurry);
    hurry(signal);
}

/// A closing terminal can send SIGHUP twice, so one during a shutdown does not hurry it.
void hangUp(int signal) {
    giveUpOn(Streams::HungUp);
    if (endingSignal == 0) shutDown(signal);
}

void interrupt(int /*signal*/) {
    signalledSession.load()->interrupt();
}

}  // namespace

void prepareSignals() {
    // A closed pipe and a file past `ulimit -f` are reported like any other failed write.
    setHandler(SIGPIPE, SIG_IGN);
    setHandler(SIGXFSZ, SIG_IGN);
    setHandler(SIGCHLD, SIG_DFL);  // While it is ignored, the system keeps no child's status.
    const sigset_t none = io::noSignals();
    pthread_sigmask(SIG_SETMASK, &none, nullptr);
    if (getpid() == 1) io::Reaper::instance().reapOrphans();
}

ShutdownSignals::ShutdownSignals(Session& session, CtrlC ctrlC) {
    signalledSession = &session;
    handlers_.emplace_back(SIGINT, ctrlC == CtrlC::EndsProgram ? shutDown : interrupt);
    handlers_.emplace_back(SIGTERM, shutDown);
    if (!ignoresHangUp()) handlers_.emplace_back(SIGHUP, hangUp);
}

ShutdownSignals::Handler::Handler(int signal, void (*handler)(int)) : signal_(signal) {
    setHandler(signal, handler, &before_);
}

}  // namespace spyglass
