// Cameras: between the world and the screen, and the ways to move one. Angles are in radians unless it says otherwise.
#pragma once

/// The matrix that takes the world into a camera's view.
Matrix GetCameraMatrix(Camera camera) { return MatrixLookAt(camera.position, camera.target, camera.up); }
Matrix GetCameraViewMatrix(Camera *camera) { return GetCameraMatrix(*camera); }
Matrix GetCameraMatrix2D(Camera2D camera) {
    Matrix turn = MatrixRotate({0, 0, 1}, camera.rotation * __radians_per_degree);
    Matrix view = MatrixMultiply(MatrixScale(camera.zoom, camera.zoom, 1), turn);
    view = MatrixMultiply(MatrixTranslate(-camera.target.x, -camera.target.y, 0), view);
    return MatrixMultiply(view, MatrixTranslate(camera.offset.x, camera.offset.y, 0));
}

// A game converts many points with one camera, so the last one's matrices are kept.
struct __view_2d {
    Camera2D camera;
    Matrix to_screen, to_world;
};
const __view_2d &__view_of(const Camera2D &camera) {
    static __view_2d last;
    const Camera2D &old = last.camera;
    bool is_same = old.zoom == camera.zoom && old.rotation == camera.rotation && old.offset.x == camera.offset.x &&
                   old.offset.y == camera.offset.y && old.target.x == camera.target.x &&
                   old.target.y == camera.target.y;
    if (is_same && last.to_screen.m15) return last;
    Matrix to_screen = GetCameraMatrix2D(camera);
    return last = {camera, to_screen, MatrixInvert(to_screen)};
}

/// Between a point of the world and the pixel at which a camera shows it.
Vector2 GetWorldToScreen2D(Vector2 position, Camera2D camera) {
    return Vector2Transform(position, __view_of(camera).to_screen);
}
Vector2 GetScreenToWorld2D(Vector2 position, Camera2D camera) {
    return Vector2Transform(position, __view_of(camera).to_world);
}
Vector2 GetWorldToScreen(Vector3 position, Camera camera) {
    return GetWorldToScreenEx(position, camera, GetScreenWidth(), GetScreenHeight());
}
Vector2 GetWorldToScreenEx(Vector3 position, Camera camera, int width, int height) {
    Vector4 seen = __apply(GetCameraMatrix(camera), position.x, position.y, position.z, 1);
    Vector4 clip = QuaternionTransform(seen, __projection(camera, double(width) / height, __clip_planes));
    return {(1 + clip.x / clip.w) / 2 * width, (1 - clip.y / clip.w) / 2 * height};
}

/// The ray of all that a camera shows at a pixel.
Ray GetScreenToWorldRay(Vector2 position, Camera camera) {
    return GetScreenToWorldRayEx(position, camera, GetScreenWidth(), GetScreenHeight());
}
Ray GetScreenToWorldRayEx(Vector2 position, Camera camera, int width, int height) {
    Matrix projection = __projection(camera, double(width) / height, __clip_planes), view = GetCameraMatrix(camera);
    auto at_depth = [&](float depth) {
        return Vector3Unproject({2 * position.x / width - 1, 1 - 2 * position.y / height, depth}, projection, view);
    };
    Ray ray = {{}, Vector3Normalize(Vector3Subtract(at_depth(1), at_depth(0)))};
    if (camera.projection == CAMERA_PERSPECTIVE) ray.position = camera.position;
    if (camera.projection == CAMERA_ORTHOGRAPHIC) ray.position = at_depth(-1);
    return ray;
}

// The nearest and the furthest that a camera sees.
struct __depth_range {
    double nearest = 0.05, furthest = 4000;
};
__depth_range __clip_planes;

Matrix __projection(const Camera &camera, double aspect, __depth_range depth) {
    if (camera.projection == CAMERA_PERSPECTIVE)
        return MatrixPerspective(camera.fovy * __radians_per_degree, aspect, depth.nearest, depth.furthest);
    if (camera.projection != CAMERA_ORTHOGRAPHIC) return MatrixIdentity();
    double top = camera.fovy / 2.0;
    return MatrixOrtho(-top * aspect, top * aspect, -top, top, depth.nearest, depth.furthest);
}

/// A camera's projection, for a picture whose width is `aspect` times its height.
Matrix GetCameraProjectionMatrix(Camera *camera, float aspect) { return __projection(*camera, aspect, {}); }

Vector3 __line_of_sight(const Camera *camera) { return Vector3Subtract(camera->target, camera->position); }

/// One of a camera's directions, with length 1.
Vector3 GetCameraForward(Camera *camera) { return Vector3Normalize(__line_of_sight(camera)); }
Vector3 GetCameraUp(Camera *camera) { return Vector3Normalize(camera->up); }
Vector3 GetCameraRight(Camera *camera) {
    return Vector3Normalize(Vector3CrossProduct(GetCameraForward(camera), GetCameraUp(camera)));
}

// The ground is the plane of the two axes that `up` is furthest from.
void __slide_camera(Camera *camera, Vector3 direction, float distance, bool stays_level) {
    if (stays_level) {
        const float steep = 0.7071f;
        (fabsf(camera->up.z) > steep ? direction.z : fabsf(camera->up.x) > steep ? direction.x : direction.y) = 0;
        direction = Vector3Normalize(direction);
    }
    camera->position = __along({camera->position, direction}, distance);
    camera->target = __along({camera->target, direction}, distance);
}

/// Moves a camera along with its target.
void CameraMoveForward(Camera *camera, float distance, bool moveInWorldPlane) {
    __slide_camera(camera, GetCameraForward(camera), distance, moveInWorldPlane);
}
void CameraMoveRight(Camera *camera, float distance, bool moveInWorldPlane) {
    __slide_camera(camera, GetCameraRight(camera), distance, moveInWorldPlane);
}
void CameraMoveUp(Camera *camera, float distance) { __slide_camera(camera, GetCameraUp(camera), distance, false); }

/// Changes a camera's distance from its target.
void CameraMoveToTarget(Camera *camera, float delta) {
    float distance = Vector3Length(__line_of_sight(camera)) + delta;
    camera->position = __along({camera->target, GetCameraForward(camera)}, distance <= 0 ? -0.001f : -distance);
}

void __swing_camera(Camera *camera, Vector3 axis, float angle, bool keeps_target) {
    Vector3 sight = Vector3RotateByAxisAngle(__line_of_sight(camera), axis, angle);
    if (keeps_target)
        camera->position = Vector3Subtract(camera->target, sight);
    else
        camera->target = Vector3Add(camera->position, sight);
}

/// Turns a camera sideways, up and down, or about its line of sight. `lockView` keeps it from turning upside down.
void CameraYaw(Camera *camera, float angle, bool rotateAroundTarget) {
    __swing_camera(camera, GetCameraUp(camera), angle, rotateAroundTarget);
}
void CameraPitch(Camera *camera, float angle, bool lockView, bool rotateAroundTarget, bool rotateUp) {
    Vector3 up = GetCameraUp(camera), right = GetCameraRight(camera);
    auto room_towards = [&](Vector3 pole) { return Vector3Angle(pole, __line_of_sight(camera)) - 0.001f; };
    if (lockView) angle = fmaxf(fminf(angle, room_towards(up)), -room_towards(Vector3Negate(up)));
    __swing_camera(camera, right, angle, rotateAroundTarget);
    if (rotateUp) camera->up = Vector3RotateByAxisAngle(camera->up, right, angle);
}
void CameraRoll(Camera *camera, float angle) {
    camera->up = Vector3RotateByAxisAngle(camera->up, GetCameraForward(camera), angle);
}

/// Turns a camera by yaw, pitch and roll in degrees, then moves it forward, right and up, and then away from its
/// target.
void UpdateCameraPro(Camera *camera, Vector3 movement, Vector3 rotation, float zoom) {
    Vector3 angles = Vector3Scale(rotation, __radians_per_degree);
    CameraPitch(camera, -angles.y, true, false, false);
    CameraYaw(camera, -angles.x, false);
    CameraRoll(camera, angles.z);
    CameraMoveForward(camera, movement.x, true);
    CameraMoveRight(camera, movement.y, true);
    CameraMoveUp(camera, movement.z);
    CameraMoveToTarget(camera, zoom);
}

// The controls of the modes in which the player steers. Speeds are for each second.
struct __camera_controls {
    Camera *camera;
    int mode;

    bool walks() const { return mode == CAMERA_FIRST_PERSON || mode == CAMERA_THIRD_PERSON; }
    void yaw(float angle) { CameraYaw(camera, angle, mode == CAMERA_THIRD_PERSON); }
    void pitch(float angle) { CameraPitch(camera, angle, true, mode == CAMERA_THIRD_PERSON, false); }
    void look(Vector2 pixels) {
        yaw(pixels.x * -0.003f);
        pitch(pixels.y * -0.003f);
    }
    void step(bool forward, bool left, bool back, bool right) {
        if (forward) CameraMoveForward(camera, stride(), walks());
        if (left) CameraMoveRight(camera, -stride(), walks());
        if (back) CameraMoveForward(camera, -stride(), walks());
        if (right) CameraMoveRight(camera, stride(), walks());
    }
    float stride() const { return 5.4f * GetFrameTime(); }

    void turn_by_keys() {
        float angle = 0.03f * GetFrameTime();
        if (IsKeyDown(KEY_DOWN)) pitch(-angle);
        if (IsKeyDown(KEY_UP)) pitch(angle);
        if (IsKeyDown(KEY_RIGHT)) yaw(-angle);
        if (IsKeyDown(KEY_LEFT)) yaw(angle);
        if (IsKeyDown(KEY_Q)) CameraRoll(camera, -angle);
        if (IsKeyDown(KEY_E)) CameraRoll(camera, angle);
    }
    void follow_mouse() {
        Vector2 moved = GetMouseDelta();
        if (mode != CAMERA_FREE || !IsMouseButtonDown(MOUSE_BUTTON_MIDDLE)) return look(moved);
        float pan = 2 * GetFrameTime();
        if (moved.x) CameraMoveRight(camera, copysignf(pan, moved.x), false);
        if (moved.y) CameraMoveUp(camera, copysignf(pan, -moved.y));
    }
    void follow_gamepad() {
        auto axis = [](int which) { return GetGamepadAxisMovement(0, which); };
        look({2 * axis(GAMEPAD_AXIS_RIGHT_X), 2 * axis(GAMEPAD_AXIS_RIGHT_Y)});
        float x = axis(GAMEPAD_AXIS_LEFT_X), y = axis(GAMEPAD_AXIS_LEFT_Y);
        step(y <= -0.25f, x <= -0.25f, y >= 0.25f, x >= 0.25f);
    }
    void steer() {
        turn_by_keys();
        follow_mouse();
        step(IsKeyDown(KEY_W), IsKeyDown(KEY_A), IsKeyDown(KEY_S), IsKeyDown(KEY_D));
        if (IsGamepadAvailable(0)) follow_gamepad();
        if (mode == CAMERA_FREE && IsKeyDown(KEY_SPACE)) CameraMoveUp(camera, stride());
        if (mode == CAMERA_FREE && IsKeyDown(KEY_LEFT_CONTROL)) CameraMoveUp(camera, -stride());
    }
    void orbit() {
        Matrix turn = MatrixRotate(GetCameraUp(camera), GetFrameTime() / 2);
        camera->position =
            Vector3Add(camera->target, Vector3Transform(Vector3Subtract(camera->position, camera->target), turn));
    }
    void zoom() {
        CameraMoveToTarget(camera, -GetMouseWheelMove());
        if (IsKeyPressed(KEY_KP_SUBTRACT)) CameraMoveToTarget(camera, 2);
        if (IsKeyPressed(KEY_KP_ADD)) CameraMoveToTarget(camera, -2);
    }
};

/// Moves a camera by this frame's input, in one of the ways of `CameraMode`.
void UpdateCamera(Camera *camera, int mode) {
    __camera_controls controls = {camera, mode};
    if (mode == CAMERA_CUSTOM) return;
    mode == CAMERA_ORBITAL ? controls.orbit() : controls.steer();
    if (mode != CAMERA_FIRST_PERSON) controls.zoom();
}
