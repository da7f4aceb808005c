// The one table of events. The enumeration, the descriptions, the semaphores, the USDT sites and
// the reference page all derive from it.
//
// Every event's first argument is the guest's pid, or 0 for the VM itself. A row lists the others.
// Programs depend on these names and on the order of the arguments, so a row never changes.
#pragma once

// clang-format off
#define SPYGLASS_EVENTS(EVENT, ARG)                                                               \
    EVENT(Dtrace, dtrace, ARG(Bytes, data) ARG(Integer, size),                                    \
          "A process called dtrace() with the bytes of a ByteArray, or a String as UTF-8")        \
    EVENT(DtraceEvent, dtrace_event, ARG(String, tag) ARG(Integer, number) ARG(String, text),     \
          "A process sent event:with:with: to DTrace")                                            \
                                                                                                  \
    EVENT(VmStart, vm_start, ARG(String, version) ARG(Integer, max_heap_bytes),                   \
          "The VM is about to run its first guest code")                                          \
    EVENT(VmStop, vm_stop, ARG(Integer, uptime_ns),                                               \
          "The VM has run its last guest code")                                                   \
    EVENT(SourceLoad, source_load, ARG(String, file) ARG(Integer, definitions),                   \
          "A source file was compiled, and is being loaded")                                      \
    EVENT(ClassDefine, class_define, ARG(String, class) ARG(String, superclass),                  \
          "A class was defined, or defined again")                                                \
    EVENT(MethodInstall, method_install,                                                          \
          ARG(String, class) ARG(String, selector) ARG(String, file) ARG(Integer, line),          \
          "A method was added or replaced")                                                       \
                                                                                                  \
    EVENT(ProcessSpawn, process_spawn,                                                            \
          ARG(Integer, parent) ARG(Integer, priority) ARG(String, name),                          \
          "A process was created")                                                                \
    EVENT(ProcessReady, process_ready, ARG(Integer, waker),                                       \
          "A process became ready to run")                                                        \
    EVENT(ProcessRun, process_run, ARG(Integer, priority) ARG(Integer, waited_ns),                \
          "A process got the processor")                                                          \
    EVENT(ProcessStop, process_stop, ARG(String, reason) ARG(Integer, ran_ns),                    \
          "A process left the processor")                                                         \
    EVENT(ProcessExit, process_exit, ARG(String, reason) ARG(Integer, cpu_ns),                    \
          "A process ended")                                                                      \
    EVENT(ProcessPriority, process_priority, ARG(Integer, before) ARG(Integer, priority),         \
          "The priority of a process changed")                                                    \
    EVENT(ProcessLink, process_link, ARG(Integer, to) ARG(String, kind),                          \
          "A process made or undid a link or a monitor")                                          \
    EVENT(ProcessSignal, process_signal, ARG(Integer, to) ARG(String, reason),                    \
          "A process signalled another to exit, with exit: or terminate, or through a link")      \
    EVENT(SchedulerIdle, scheduler_idle, ARG(Integer, timeout_ns) ARG(Integer, io_waiters),       \
          "No process can run, so the VM sleeps")                                                 \
    EVENT(SchedulerWake, scheduler_wake, ARG(Integer, idle_ns),                                   \
          "The VM woke")                                                                          \
    EVENT(SchedulerStall, scheduler_stall, ARG(String, cause) ARG(Integer, held_ns),              \
          "Something kept the VM from switching for over 2 ms")                                   \
                                                                                                  \
    EVENT(MessageSend, message_send, ARG(Integer, to) ARG(Integer, id) ARG(String, class),        \
          "A process put a message in a mailbox")                                                 \
    EVENT(MessageReceive, message_receive,                                                        \
          ARG(Integer, from) ARG(Integer, id) ARG(Integer, queued_ns) ARG(Integer, mailbox_size), \
          "A process took a message from its mailbox")                                            \
    EVENT(SemaphoreWait, semaphore_wait, ARG(Integer, semaphore) ARG(Integer, excess_signals),    \
          "A process asked a semaphore for a signal, and blocks if it has none")                  \
    EVENT(SemaphoreSignal, semaphore_signal, ARG(Integer, semaphore) ARG(Integer, woken),         \
          "A process signalled a semaphore")                                                      \
    EVENT(TimerSet, timer_set, ARG(Integer, delay_ns),                                            \
          "A process began a wait that has a deadline")                                           \
    EVENT(TimerFire, timer_fire, ARG(Integer, late_ns),                                           \
          "A deadline ended the wait of a process")                                               \
    EVENT(IoWait, io_wait, ARG(String, operation) ARG(Integer, descriptor),                       \
          "A process began to wait for I/O")                                                      \
    EVENT(IoDone, io_done, ARG(Integer, waited_ns),                                               \
          "A wait for I/O ended, for whatever reason")                                            \
    EVENT(FiberSuspend, fiber_suspend, ARG(Integer, fiber) ARG(String, reason),                   \
          "Native code stopped halfway, to let guest code run")                                   \
    EVENT(FiberResume, fiber_resume, ARG(Integer, fiber),                                         \
          "Native code went on from where it had stopped")                                        \
                                                                                                  \
    EVENT(MethodEntry, method_entry,                                                              \
          ARG(String, class) ARG(String, selector) ARG(String, file) ARG(Integer, line),          \
          "A method began")                                                                       \
    EVENT(MethodReturn, method_return,                                                            \
          ARG(String, class) ARG(String, selector) ARG(String, file) ARG(Integer, line),          \
          "A method that reported its entry returned, or was unwound")                            \
    EVENT(PrimitiveEntry, primitive_entry, ARG(String, class) ARG(String, selector),              \
          "A primitive began")                                                                    \
    EVENT(PrimitiveReturn, primitive_return, ARG(String, class) ARG(String, selector),            \
          "A primitive ended, whether or not it failed")                                          \
    EVENT(PrimitiveFail, primitive_fail, ARG(String, class) ARG(String, selector),                \
          "A primitive failed, so the Smalltalk code of its method runs")                         \
    EVENT(SendMiss, send_miss, ARG(String, class) ARG(String, selector),                          \
          "A send found nothing for its receiver's class in its inline cache")                    \
    EVENT(NotUnderstood, not_understood, ARG(String, class) ARG(String, selector),                \
          "A send found no method")                                                               \
    EVENT(StackGrow, stack_grow, ARG(Integer, bytes),                                             \
          "The stack of a process grew")                                                          \
                                                                                                  \
    EVENT(JitCompile, jit_compile,                                                                \
          ARG(String, class) ARG(String, selector) ARG(Integer, bytes) ARG(Integer, compile_ns),  \
          "Machine code for a method, or for a block or a loop of it, came into use")             \
    EVENT(JitDeoptimize, jit_deoptimize,                                                          \
          ARG(String, class) ARG(String, selector) ARG(String, reason),                           \
          "A call went back from machine code to the interpreter, or that code was discarded")    \
                                                                                                  \
    EVENT(ExceptionSignal, exception_signal,                                                      \
          ARG(String, class) ARG(String, text) ARG(String, file) ARG(Integer, line),              \
          "An exception was signalled")                                                           \
    EVENT(ExceptionHandle, exception_handle,                                                      \
          ARG(String, class) ARG(String, file) ARG(Integer, line),                                \
          "A handler is about to run")                                                            \
    EVENT(ExceptionUnhandled, exception_unhandled, ARG(String, class) ARG(String, text),          \
          "No handler wanted an error, so it ends its process")                                   \
                                                                                                  \
    EVENT(IsolateStart, isolate_start, ARG(Integer, isolate) ARG(Integer, max_heap_bytes),        \
          "A process started an isolate")                                                         \
    EVENT(IsolateUpgrade, isolate_upgrade, ARG(Integer, classes),                                 \
          "Changed code went out to the isolates")                                                \
    EVENT(IsolateEnd, isolate_end, ARG(Integer, isolate),                                         \
          "An isolate has ended")                                                                 \
                                                                                                  \
    EVENT(DebuggerStop, debugger_stop, ARG(String, reason) ARG(String, file) ARG(Integer, line),  \
          "A process stopped for a debugger")                                                     \
    EVENT(DebuggerResume, debugger_resume, ARG(Integer, stopped_ns),                              \
          "It went on")                                                                           \
                                                                                                  \
    EVENT(ObjectAlloc, object_alloc, ARG(String, class) ARG(Integer, bytes),                      \
          "An object was allocated")                                                              \
    EVENT(GcStart, gc_start, ARG(String, kind) ARG(Integer, used_bytes),                          \
          "A minor collection began, or a slice of a major one")                                  \
    EVENT(GcDone, gc_done, ARG(String, kind) ARG(Integer, used_bytes) ARG(Integer, pause_ns),     \
          "That pause ended")                                                                     \
    EVENT(HeapResize, heap_resize, ARG(Integer, before_bytes) ARG(Integer, bytes),                \
          "A major collection changed the size to which the old space may grow during the next")  \
                                                                                                  \
    EVENT(ProfileSample, profile_sample,                                                          \
          ARG(Integer, stack) ARG(Integer, weight_ns) ARG(String, leaf),                          \
          "The profiler took a sample. Listening starts the profiler")                            \
    EVENT(StackDefine, stack_define, ARG(Integer, stack) ARG(Integer, parent) ARG(String, frame), \
          "A sample is about to use a stack, which is its parent and one more frame")             \
                                                                                                  \
    EVENT(RequestStart, request_start,                                                            \
          ARG(Integer, id) ARG(String, method) ARG(String, path) ARG(String, trace),              \
          "A server or a service began to answer a request")                                      \
    EVENT(RequestDone, request_done,                                                              \
          ARG(Integer, id) ARG(String, route) ARG(Integer, status) ARG(Integer, response_ns)      \
          ARG(String, trace),                                                                     \
          "A server or a service answered a request")                                             \
    EVENT(QueryStart, query_start,                                                                \
          ARG(Integer, id) ARG(String, sql),                                                      \
          "A Database began a statement. Its parameters are never shown")                         \
    EVENT(QueryDone, query_done,                                                                  \
          ARG(Integer, id) ARG(Integer, rows) ARG(Integer, response_ns),                          \
          "A statement answered or changed that many rows, or -1 if it failed")                   \
    EVENT(HashStart, hash_start,                                                                  \
          ARG(Integer, id) ARG(String, algorithm),                                                \
          "A PasswordHash was begun")                                                             \
    EVENT(HashDone, hash_done,                                                                    \
          ARG(Integer, id) ARG(Integer, bytes) ARG(Integer, response_ns),                         \
          "It gave that many bytes, or -1 if it failed")                                          \
    EVENT(FetchStart, fetch_start,                                                                \
          ARG(Integer, id) ARG(String, request),                                                  \
          "An HttpClient began a request. Only its method and its origin are shown")              \
    EVENT(FetchDone, fetch_done,                                                                  \
          ARG(Integer, id) ARG(Integer, status) ARG(Integer, response_ns),                        \
          "It got a response with that status, or -1 if it failed")                               \
    EVENT(ModelAdapt, model_adapt,                                                                \
          ARG(String, service) ARG(String, setting) ARG(Integer, before) ARG(Integer, after),     \
          "A controller changed a setting of a service, such as the size of its pool")
// clang-format on

#define SPYGLASS_IGNORE_ARG(Type, name)
