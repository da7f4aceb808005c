// The one list of primitive families. Each is a file in a subfolder, and ends with its table.
#pragma once

#include "runtime/primitives/primitive.h"

namespace spyglass {

// clang-format off
#define SPYGLASS_PRIMITIVE_FAMILIES(X) \
    X(instance)                        \
    X(control)                         \
    X(process)                         \
    X(mailbox)                         \
    X(isolate)                         \
    X(channel)                         \
    X(socket)                          \
    X(program)                         \
    X(http)                            \
    X(json)                            \
    X(jsonReading)                     \
    X(worker)                          \
    X(batch)                           \
    X(fiber)                           \
    X(observation)                     \
    X(observer)                        \
    X(request)                         \
    X(model)                           \
    X(libraryProbe)                    \
    X(tracing)                         \
    X(attach)                          \
    X(system)                          \
    X(loading)                         \
    X(reloading)                       \
    X(numbered)                        \
    X(object)                          \
    X(table)                           \
    X(packed)                          \
    X(arithmetic)                      \
    X(integer)                         \
    X(float)                           \
    X(numeral)                         \
    X(random)                          \
    X(clock)                           \
    X(character)                       \
    X(standardOutput)                  \
    X(standardInput)                   \
    X(stream)                          \
    X(string)                          \
    X(encoding)                        \
    X(base64)                          \
    X(disk)                            \
    X(file)                            \
    X(platform)                        \
    X(regex)                           \
    X(reflection)                      \
    X(definition)                      \
    X(method)                          \
    X(array)                           \
    X(outsideCall)                     \
    X(datagram)                        \
    X(fileLock)                        \
    X(module)                          \
    X(crypto)                          \
    X(tls)                             \
    X(compression)                     \
    X(sql)                             \
    X(fetch)                           \
    X(nats)                            \
    X(debugFrame)                      \
    X(debugStop)
// clang-format on

#define SPYGLASS_DECLARE_FAMILY(family) PrimitiveRows family##Primitives();
SPYGLASS_PRIMITIVE_FAMILIES(SPYGLASS_DECLARE_FAMILY)
#undef SPYGLASS_DECLARE_FAMILY

}  // namespace spyglass
