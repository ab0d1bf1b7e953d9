#pragma once

class QWidget;

namespace luofang {

/// Up and Down go from one of the form's controls to the next, and Left and Right set one, so that
/// four arrows or a D-pad reach everything. Call it once the form has all its controls.
void steerByArrows(QWidget& form);

} // namespace luofang
