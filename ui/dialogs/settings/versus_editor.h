#pragma once

#include "core/rules/rules.h"
#include "field_form.h"

namespace luofang {

/// Adds controls for how boards fight under these rules, which must outlive the forms.
void addVersusFields(Rules& rules, FieldForm& left, FieldForm& right);

} // namespace luofang
