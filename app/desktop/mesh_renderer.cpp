#include "desktop/window.hpp"

#include <glad/gl.h>

namespace stagesmith::desktop {
namespace {

// The image is drawn upside down, so that its first row is its top, as in every other texture of ours.
constexpr const char* vertex_shader = R"(#version 330 core
layout(location = 0) in vec3 position;
layout(location = 1) in vec2 uv;
layout(location = 2) in vec4 colour;
uniform mat4 view_projection;
uniform vec4 tint;
out vec3 uv_and_depth;
out vec4 lit;
void main() {
    gl_Position = view_projection * vec4(position, 1.0) * vec4(1.0, -1.0, 1.0, 1.0);
    uv_and_depth = vec3(uv, gl_Position.w);
    lit = vec4(mix(colour.rgb, tint.rgb, tint.a), colour.a);
})";

// The lines fade out before they are too close to tell apart.
constexpr const char* fragment_shader = R"(#version 330 core
in vec3 uv_and_depth;
in vec4 lit;
uniform vec4 fog;
out vec4 pixel;
void main() {
    vec2 pitch = fwidth(uv_and_depth.xy) + 1e-6;
    vec2 lines = (1.0 - min(abs(fract(uv_and_depth.xy - 0.5) - 0.5) / pitch, 1.0)) * clamp(1.4 - 7.0 * pitch, 0.0, 1.0);
    float depth = uv_and_depth.z * fog.a;
    pixel = vec4(mix(lit.rgb * (1.0 - 0.22 * lit.a * max(lines.x, lines.y)), fog.rgb, depth / (1.0 + depth)), 1.0);
})";

constexpr GLsizei smooth_samples = 4;

float share_of(std::uint8_t channel) {
    return static_cast<float>(channel) / 255;
}

/// OpenGL takes an offset into a buffer as a pointer.
const void* at_offset(std::size_t bytes) {
    return std::bit_cast<const void*>(bytes);
}

class GlMeshRenderer final : public editor::MeshRenderer {
public:
    GlMeshRenderer() : program_(glCreateProgram()) {
        for (const auto& [kind, source] :
             {std::pair(GL_VERTEX_SHADER, vertex_shader), std::pair(GL_FRAGMENT_SHADER, fragment_shader)}) {
            const GLuint shader = glCreateShader(kind);
            glShaderSource(shader, 1, &source, nullptr);
            glCompileShader(shader);
            glAttachShader(program_, shader);
            glDeleteShader(shader);
        }
        glLinkProgram(program_);
        glGenVertexArrays(1, &vertex_array_);
        glGenBuffers(2, buffers_.data());
        glGenFramebuffers(2, framebuffers_.data());
        glGenRenderbuffers(3, renderbuffers_.data());
        glGenTextures(1, &texture_);
    }

    ~GlMeshRenderer() override {
        glDeleteTextures(1, &texture_);
        glDeleteRenderbuffers(3, renderbuffers_.data());
        glDeleteFramebuffers(2, framebuffers_.data());
        glDeleteBuffers(2, buffers_.data());
        glDeleteVertexArrays(1, &vertex_array_);
        glDeleteProgram(program_);
    }
    GlMeshRenderer(const GlMeshRenderer&) = delete;
    GlMeshRenderer& operator=(const GlMeshRenderer&) = delete;

    void upload(std::span<const editor::LitVertex> vertices, std::span<const std::uint32_t> indices) override {
        using editor::LitVertex;
        glBindVertexArray(vertex_array_);
        glBindBuffer(GL_ARRAY_BUFFER, buffers_[0]);
        glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(vertices.size_bytes()), vertices.data(), GL_STATIC_DRAW);
        glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers_[1]);
        glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(indices.size_bytes()), indices.data(),
                     GL_STATIC_DRAW);
        glVertexAttribPointer(0, 3, GL_FLOAT, GL_FALSE, sizeof(LitVertex), at_offset(offsetof(LitVertex, position)));
        glVertexAttribPointer(1, 2, GL_FLOAT, GL_FALSE, sizeof(LitVertex), at_offset(offsetof(LitVertex, uv)));
        glVertexAttribPointer(2, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(LitVertex),
                              at_offset(offsetof(LitVertex, colour)));
        for (GLuint attribute = 0; attribute < 3; ++attribute) glEnableVertexAttribArray(attribute);
        glBindVertexArray(0);
    }

    void draw(const editor::Frame3d& frame) override {
        if (std::exchange(size_, frame.pixels) != frame.pixels) resize();
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[frame.is_smooth ? 1 : 0]);
        glViewport(0, 0, size_.x, size_.y);
        const view::Colour sky = view::palette::canvas;
        glClearColor(share_of(sky.red), share_of(sky.green), share_of(sky.blue), 1);
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        glEnable(GL_CULL_FACE);
        glFrontFace(GL_CW);
        glUseProgram(program_);
        glUniformMatrix4fv(glGetUniformLocation(program_, "view_projection"), 1, GL_FALSE,
                           frame.view_projection.data());
        set_colour("fog", sky, frame.fog_distance > 0 ? 1 / frame.fog_distance : 0);
        glBindVertexArray(vertex_array_);
        using Tint = editor::DrawRange::Tint;
        for (const Tint tint : {Tint::None, Tint::Selected, Tint::Dimmed}) {
            set_colour("tint", tint == Tint::Dimmed ? sky : view::rgb(0x9fd0ff), tint == Tint::None ? 0 : 0.55F);
            for (const editor::DrawRange range : frame.ranges) {
                if (range.tint != tint) continue;
                glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(range.count), GL_UNSIGNED_INT,
                               at_offset(range.first * sizeof(std::uint32_t)));
            }
        }
        glBindVertexArray(0);
        glFrontFace(GL_CCW);
        glDisable(GL_CULL_FACE);
        glDisable(GL_DEPTH_TEST);
        if (frame.is_smooth) {
            glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffers_[0]);
            glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, 0);
    }

    std::uintptr_t handle() const override { return texture_; }

    view::Image read_pixels() const override {
        view::Image image(size_.x, size_.y);
        glBindTexture(GL_TEXTURE_2D, texture_);
        glGetTexImage(GL_TEXTURE_2D, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.row(0));
        return image;
    }

private:
    void set_colour(const char* name, view::Colour colour, float amount) const {
        glUniform4f(glGetUniformLocation(program_, name), share_of(colour.red), share_of(colour.green),
                    share_of(colour.blue), amount);
    }

    void attach(GLuint renderbuffer, GLsizei samples, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.x, size_.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, renderbuffer);
    }

    void resize() {
        glBindTexture(GL_TEXTURE_2D, texture_);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_NEAREST);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, GL_NEAREST);
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size_.x, size_.y, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[0]);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture_, 0);
        attach(renderbuffers_[0], 0, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffers_[1]);
        attach(renderbuffers_[1], smooth_samples, GL_RGBA8, GL_COLOR_ATTACHMENT0);
        attach(renderbuffers_[2], smooth_samples, GL_DEPTH_COMPONENT24, GL_DEPTH_ATTACHMENT);
    }

    GLuint program_;
    GLuint vertex_array_ = 0;
    GLuint texture_ = 0;
    std::array<GLuint, 2> buffers_{};       ///< Vertices and indices.
    std::array<GLuint, 2> framebuffers_{};  ///< The texture's, and the one with several samples to a pixel.
    std::array<GLuint, 3> renderbuffers_{};
    Point size_;
};

}  // namespace

std::unique_ptr<editor::MeshRenderer> Window::make_mesh_renderer() {
    return std::make_unique<GlMeshRenderer>();
}

}  // namespace stagesmith::desktop
