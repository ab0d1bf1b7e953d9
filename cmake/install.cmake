install(TARGETS luofang-cli)
