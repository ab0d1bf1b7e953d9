#pragma once

// The parts of a game's setup as JSON, for the formats that hold them.

#include "core/game/setup.h"
#include "json_fields.h"

namespace luofang {

void describeMode(JsonFields& fields, Mode& mode);
void describeHandling(JsonFields& fields, Handling& handling);
void describePosition(JsonFields& fields, Position& position, const FieldSize& size);
void describeSetup(JsonFields& fields, Setup& setup);

} // namespace luofang
