#pragma once

class QWidget;

namespace luofang {

/// Call once, with the main window. From then on shortcuts work under layouts without Latin
/// letters, and after the window's first picture pads are looked for. Wherever no `PlayerInput`
/// takes them, their D-pad, A and B act as the arrows, Enter and Esc.
void setUpApplicationInput(QWidget* window);

} // namespace luofang
