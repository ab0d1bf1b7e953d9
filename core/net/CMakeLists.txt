luofang_part(net KIND STANDARD FILES allowance playhead referee stream USES match)
luofang_part(net_qt KIND CORE USES net match_qt)

file(GLOB sockets CONFIGURE_DEPENDS sockets/*.cpp sockets/*.h)
luofang_module(luofang-sockets FOR net_qt SOURCES ${sockets} USES Qt6::WebSockets)
