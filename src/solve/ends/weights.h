/* The weight of each feature in each score. tools/train/fit.py writes this file. */
#ifndef MIZ_SOLVE_ENDS_WEIGHTS_H
#define MIZ_SOLVE_ENDS_WEIGHTS_H

#include "solve/ends/features.h"
#include "solve/ends/signs.h"

static const double miz_weights[MIZ_FEATURES] = {
    [MIZ_IS_MAZE] = 7.17,        [MIZ_LOOKS_A_MAZE] = 1.32,
    [MIZ_SIZE] = 2.04,           [MIZ_GROUND] = 1.54,
    [MIZ_DARK] = -1.51,          [MIZ_LAND] = -0.03,
    [MIZ_UNSURE] = -1.72,        [MIZ_LOOPS] = -4.43,
    [MIZ_RIM_WALK] = -0.28,      [MIZ_REACH] = 2.12,
    [MIZ_NO_ENDS] = -2.29,       [MIZ_ENDS_HIDDEN] = 1.76,
    [MIZ_ENDS_PLAIN] = -0.44,    [MIZ_ENDS_OF_A_PATH] = -0.99,
    [MIZ_RIVAL_PAIRS] = 4.50,    [MIZ_GIVEN] = 2.97,
    [MIZ_DOORWAYS] = 1.29,       [MIZ_DOORWAY_DOUBT] = -1.08,
    [MIZ_DOORWAYS_LEFT] = -0.63, [MIZ_SPARE_ENTRANCES] = -0.33,
    [MIZ_LONGER_WAY_IN] = -0.87, [MIZ_APART] = 4.36,
    [MIZ_MARKS] = 1.41,          [MIZ_MARK_DOUBT] = -0.94,
    [MIZ_MARKS_LEFT] = -0.78,    [MIZ_CENTRE] = -1.46,
    [MIZ_CENTRE_DOUBT] = -0.68,  [MIZ_SIGNED_PAIR] = 2.29,
    [MIZ_CHAMBER_LEFT] = -0.90,  [MIZ_DESIGN_LEFT] = -3.00,
    [MIZ_CHAMBER_SHUT] = 0.19,   [MIZ_OFF_CENTRE] = 0.81,
    [MIZ_FAR_END] = -1.90,       [MIZ_BARE_START] = -2.88,
    [MIZ_ONE_PATH] = -3.14,      [MIZ_BLIND_ALLEYS] = -1.07,
    [MIZ_PATH_LEFT] = -2.46,     [MIZ_SKIRTING] = -1.60,
    [MIZ_DEPTH] = 0.21,          [MIZ_STRAIGHT] = -5.00,
    [MIZ_BLOCKED] = -1.29,       [MIZ_WALLED_UP] = -2.21,
    [MIZ_FILLS] = 4.26,          [MIZ_KEPT_END] = 1.88,
};

static const double miz_route_weights[MIZ_ROUTE_FEATURES] = {
    [MIZ_ROUTE_IS] = 2.15,     [MIZ_ROUTE_SAFE] = 0.65,   [MIZ_ROUTE_UNSURE] = -0.86,
    [MIZ_ROUTE_INKED] = -0.58, [MIZ_ROUTE_LOOPS] = -7.57,
};

static const double miz_doorway_weights[MIZ_DOOR_FEATURES] = {
    [MIZ_DOOR_IS] = -4.61,   [MIZ_DOOR_HINT] = 0.72,    [MIZ_DOOR_OPENING] = 4.80,
    [MIZ_DOOR_ALONE] = 0.52, [MIZ_DOOR_MISFIT] = -1.02, [MIZ_DOOR_CROWD] = -2.60,
    [MIZ_DOOR_INKED] = 0.44, [MIZ_DOOR_CLIPPED] = 0.19, [MIZ_DOOR_INLAND] = 0.45,
    [MIZ_DOOR_REACH] = 2.38, [MIZ_DOOR_SIGNED] = 0.57,  [MIZ_DOOR_ROAD] = 2.70,
    [MIZ_DOOR_JUTS] = 1.75,  [MIZ_DOOR_UNLINED] = 4.81,
};

static const double miz_mark_weights[MIZ_SPOT_FEATURES] = {
    [MIZ_SPOT_IS] = -1.63,    [MIZ_SPOT_HINT] = 0.61,   [MIZ_SPOT_GREY] = 1.53,
    [MIZ_SPOT_COLOUR] = 0.45, [MIZ_SPOT_CROWD] = -1.18, [MIZ_SPOT_VIVID] = 1.66,
    [MIZ_SPOT_RIM] = 0.08,    [MIZ_SPOT_REACH] = -0.23, [MIZ_SPOT_ROOM] = -0.05,
};

static const double miz_centre_weights[MIZ_MIDDLE_FEATURES] = {
    [MIZ_MIDDLE_IS] = 1.09,      [MIZ_MIDDLE_HINT] = 0.66,     [MIZ_MIDDLE_ROOMY] = 0.10,
    [MIZ_MIDDLE_ALONE] = 0.24,   [MIZ_MIDDLE_OFF] = -1.61,     [MIZ_MIDDLE_CHAMBER] = 1.79,
    [MIZ_MIDDLE_CIRCLED] = 1.49, [MIZ_MIDDLE_OBLONGS] = 3.00,  [MIZ_MIDDLE_FURNISHED] = 0.09,
    [MIZ_MIDDLE_STOPS] = 1.29,   [MIZ_MIDDLE_ONE_PATH] = 1.84,
};

#endif
