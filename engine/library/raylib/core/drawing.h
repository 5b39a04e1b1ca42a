// The functions that draw. The engine only records their calls, and web/screen paints them.
#pragma once

/// Draws one pixel.
[[native(draw)]] void DrawPixel(int posX, int posY, Color color);
[[native(draw)]] void DrawPixelV(Vector2 position, Color color);

/// Draws a line.
[[native(draw)]] void DrawLine(int startPosX, int startPosY, int endPosX, int endPosY, Color color);
[[native(draw)]] void DrawLineV(Vector2 startPos, Vector2 endPos, Color color);
[[native(draw)]] void DrawLineEx(Vector2 startPos, Vector2 endPos, float thick, Color color);
[[native(draw)]] void DrawLineStrip(const Vector2 *points, int pointCount, Color color);
[[native(draw)]] void DrawLineBezier(Vector2 startPos, Vector2 endPos, float thick, Color color);
[[native(draw)]] void DrawLineDashed(Vector2 startPos, Vector2 endPos, int dashSize, int spaceSize, Color color);

/// Draws a circle or a sector, filled or as its outline.
[[native(draw)]] void DrawCircle(int centerX, int centerY, float radius, Color color);
[[native(draw)]] void DrawCircleV(Vector2 center, float radius, Color color);
[[native(draw)]] void DrawCircleGradient(Vector2 center, float radius, Color inner, Color outer);
[[native(draw)]] void DrawCircleSector(Vector2 center, float radius, float startAngle, float endAngle, int segments,
                                       Color color);
[[native(draw)]] void DrawCircleSectorLines(Vector2 center, float radius, float startAngle, float endAngle,
                                            int segments, Color color);
[[native(draw)]] void DrawCircleLines(int centerX, int centerY, float radius, Color color);
[[native(draw)]] void DrawCircleLinesV(Vector2 center, float radius, Color color);
[[native(draw)]] void DrawCircleGradient(int centerX, int centerY, float radius, Color inner, Color outer);

/// Draws an ellipse or a ring.
[[native(draw)]] void DrawEllipse(int centerX, int centerY, float radiusH, float radiusV, Color color);
[[native(draw)]] void DrawEllipseV(Vector2 center, float radiusH, float radiusV, Color color);
[[native(draw)]] void DrawEllipseLines(int centerX, int centerY, float radiusH, float radiusV, Color color);
[[native(draw)]] void DrawEllipseLinesV(Vector2 center, float radiusH, float radiusV, Color color);
[[native(draw)]] void DrawRing(Vector2 center, float innerRadius, float outerRadius, float startAngle, float endAngle,
                               int segments, Color color);
[[native(draw)]] void DrawRingLines(Vector2 center, float innerRadius, float outerRadius, float startAngle,
                                    float endAngle, int segments, Color color);

/// Draws a rectangle, filled or as its outline.
[[native(draw)]] void DrawRectangle(int posX, int posY, int width, int height, Color color);
[[native(draw)]] void DrawRectangleV(Vector2 position, Vector2 size, Color color);
[[native(draw)]] void DrawRectangleRec(Rectangle rec, Color color);
[[native(draw)]] void DrawRectanglePro(Rectangle rec, Vector2 origin, float rotation, Color color);
[[native(draw)]] void DrawRectangleGradientV(int posX, int posY, int width, int height, Color top, Color bottom);
[[native(draw)]] void DrawRectangleGradientH(int posX, int posY, int width, int height, Color left, Color right);
[[native(draw)]] void DrawRectangleGradientEx(Rectangle rec, Color topLeft, Color bottomLeft, Color bottomRight,
                                              Color topRight);
[[native(draw)]] void DrawRectangleLines(int posX, int posY, int width, int height, Color color);
[[native(draw)]] void DrawRectangleLinesEx(Rectangle rec, float lineThick, Color color);
[[native(draw)]] void DrawRectangleRounded(Rectangle rec, float roundness, int segments, Color color);
[[native(draw)]] void DrawRectangleRoundedLines(Rectangle rec, float roundness, int segments, Color color);
[[native(draw)]] void DrawRectangleRoundedLines(Rectangle rec, float roundness, int segments, float lineThick,
                                                Color color);
[[native(draw)]] void DrawRectangleRoundedLinesEx(Rectangle rec, float roundness, int segments, float lineThick,
                                                  Color color);

/// Draws triangles, whose corners go anticlockwise.
[[native(draw)]] void DrawTriangle(Vector2 v1, Vector2 v2, Vector2 v3, Color color);
[[native(draw)]] void DrawTriangleLines(Vector2 v1, Vector2 v2, Vector2 v3, Color color);
[[native(draw)]] void DrawTriangleFan(const Vector2 *points, int pointCount, Color color);
[[native(draw)]] void DrawTriangleStrip(const Vector2 *points, int pointCount, Color color);

/// Draws a regular polygon.
[[native(draw)]] void DrawPoly(Vector2 center, int sides, float radius, float rotation, Color color);
[[native(draw)]] void DrawPolyLines(Vector2 center, int sides, float radius, float rotation, Color color);
[[native(draw)]] void DrawPolyLinesEx(Vector2 center, int sides, float radius, float rotation, float lineThick,
                                      Color color);

/// Draws a curve, or one piece of it.
[[native(draw)]] void DrawSplineLinear(const Vector2 *points, int pointCount, float thick, Color color);
[[native(draw)]] void DrawSplineBasis(const Vector2 *points, int pointCount, float thick, Color color);
[[native(draw)]] void DrawSplineCatmullRom(const Vector2 *points, int pointCount, float thick, Color color);
[[native(draw)]] void DrawSplineBezierQuadratic(const Vector2 *points, int pointCount, float thick, Color color);
[[native(draw)]] void DrawSplineBezierCubic(const Vector2 *points, int pointCount, float thick, Color color);
[[native(draw)]] void DrawSplineSegmentLinear(Vector2 p1, Vector2 p2, float thick, Color color);
[[native(draw)]] void DrawSplineSegmentBasis(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float thick, Color color);
[[native(draw)]] void DrawSplineSegmentCatmullRom(Vector2 p1, Vector2 p2, Vector2 p3, Vector2 p4, float thick,
                                                  Color color);
[[native(draw)]] void DrawSplineSegmentBezierQuadratic(Vector2 p1, Vector2 c2, Vector2 p3, float thick, Color color);
[[native(draw)]] void DrawSplineSegmentBezierCubic(Vector2 p1, Vector2 c2, Vector2 c3, Vector2 p4, float thick,
                                                   Color color);

/// Draws a texture, or a part of it.
[[native(draw)]] void DrawTexture(Texture2D texture, int posX, int posY, Color tint);
[[native(draw)]] void DrawTextureV(Texture2D texture, Vector2 position, Color tint);
[[native(draw)]] void DrawTextureEx(Texture2D texture, Vector2 position, float rotation, float scale, Color tint);
[[native(draw)]] void DrawTextureRec(Texture2D texture, Rectangle source, Vector2 position, Color tint);
[[native(draw)]] void DrawTexturePro(Texture2D texture, Rectangle source, Rectangle dest, Vector2 origin,
                                     float rotation, Color tint);
[[native(draw)]] void DrawTextureNPatch(Texture2D texture, NPatchInfo nPatchInfo, Rectangle dest, Vector2 origin,
                                        float rotation, Color tint);

/// Draws text.
[[native(draw)]] void DrawText(const char *text, int posX, int posY, int fontSize, Color color);
[[native(draw)]] void DrawTextEx(Font font, const char *text, Vector2 position, float fontSize, float spacing,
                                 Color tint);
[[native(draw)]] void DrawTextPro(Font font, const char *text, Vector2 position, Vector2 origin, float rotation,
                                  float fontSize, float spacing, Color tint);
[[native(draw)]] void DrawTextCodepoint(Font font, int codepoint, Vector2 position, float fontSize, Color tint);
[[native(draw)]] void DrawTextCodepoints(Font font, const int *codepoints, int codepointCount, Vector2 position,
                                         float fontSize, float spacing, Color tint);

[[native(draw)]] void __DrawFPS(int posX, int posY, int fps);

/// Draws the number that `GetFPS` gives.
void DrawFPS(int posX, int posY) { __DrawFPS(posX, posY, GetFPS()); }

/// Draws points, lines or flat shapes in space.
[[native(draw)]] void DrawLine3D(Vector3 startPos, Vector3 endPos, Color color);
[[native(draw)]] void DrawPoint3D(Vector3 position, Color color);
[[native(draw)]] void DrawCircle3D(Vector3 center, float radius, Vector3 rotationAxis, float rotationAngle,
                                   Color color);
[[native(draw)]] void DrawTriangle3D(Vector3 v1, Vector3 v2, Vector3 v3, Color color);
[[native(draw)]] void DrawTriangleStrip3D(const Vector3 *points, int pointCount, Color color);
[[native(draw)]] void DrawPlane(Vector3 centerPos, Vector2 size, Color color);
[[native(draw)]] void DrawRay(Ray ray, Color color);
[[native(draw)]] void DrawGrid(int slices, float spacing);
[[native(draw)]] void DrawBoundingBox(BoundingBox box, Color color);

/// Draws a solid, or its edges.
[[native(draw)]] void DrawCube(Vector3 position, float width, float height, float length, Color color);
[[native(draw)]] void DrawCubeV(Vector3 position, Vector3 size, Color color);
[[native(draw)]] void DrawCubeWires(Vector3 position, float width, float height, float length, Color color);
[[native(draw)]] void DrawCubeWiresV(Vector3 position, Vector3 size, Color color);
[[native(draw)]] void DrawSphere(Vector3 centerPos, float radius, Color color);
[[native(draw)]] void DrawSphereEx(Vector3 centerPos, float radius, int rings, int slices, Color color);
[[native(draw)]] void DrawSphereWires(Vector3 centerPos, float radius, int rings, int slices, Color color);
[[native(draw)]] void DrawCylinder(Vector3 position, float radiusTop, float radiusBottom, float height, int slices,
                                   Color color);
[[native(draw)]] void DrawCylinderEx(Vector3 startPos, Vector3 endPos, float startRadius, float endRadius, int sides,
                                     Color color);
[[native(draw)]] void DrawCylinderWires(Vector3 position, float radiusTop, float radiusBottom, float height, int slices,
                                        Color color);
[[native(draw)]] void DrawCylinderWiresEx(Vector3 startPos, Vector3 endPos, float startRadius, float endRadius,
                                          int sides, Color color);
[[native(draw)]] void DrawCapsule(Vector3 startPos, Vector3 endPos, float radius, int slices, int rings, Color color);
[[native(draw)]] void DrawCapsuleWires(Vector3 startPos, Vector3 endPos, float radius, int slices, int rings,
                                       Color color);

/// Draws a texture in space, facing the camera.
[[native(draw)]] void DrawBillboard(Camera camera, Texture2D texture, Vector3 position, float scale, Color tint);
[[native(draw)]] void DrawBillboardRec(Camera camera, Texture2D texture, Rectangle source, Vector3 position,
                                       Vector2 size, Color tint);
[[native(draw)]] void DrawBillboardPro(Camera camera, Texture2D texture, Rectangle source, Vector3 position, Vector3 up,
                                       Vector2 size, Vector2 origin, float rotation, Color tint);

/// Is recorded, but the screen does not show the model.
[[native(draw)]] void DrawModel(Model model, Vector3 position, float scale, Color tint);
[[native(draw)]] void DrawModelEx(Model model, Vector3 position, Vector3 rotationAxis, float rotationAngle,
                                  Vector3 scale, Color tint);
[[native(draw)]] void DrawModelWires(Model model, Vector3 position, float scale, Color tint);
[[native(draw)]] void DrawModelWiresEx(Model model, Vector3 position, Vector3 rotationAxis, float rotationAngle,
                                       Vector3 scale, Color tint);
[[native(draw)]] void DrawMesh(Mesh mesh, Material material, Matrix transform);
[[native(draw)]] void DrawMeshInstanced(Mesh mesh, Material material, const Matrix *transforms, int instances);
[[native(draw)]] void DrawModelPoints(Model model, Vector3 position, float scale, Color tint);
[[native(draw)]] void DrawModelPointsEx(Model model, Vector3 position, Vector3 rotationAxis, float rotationAngle,
                                        Vector3 scale, Color tint);
